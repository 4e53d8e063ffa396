import type { Product } from '@ullage/contract/records';

const WATER_KG_M3 = 999.016;
const KG_M3_PER_LB_GAL = 119.8264;

/** The groups of API MPMS chapter 11.1, densest first: the least density of each, and its three constants. */
const groups = [
  [838.3127, 103.872, 0.2701, 0],
  [787.5195, 330.301, 0, 0],
  [770.352, 1489.067, 0, -0.0018684],
  [0, 192.4571, 0.2438, 0],
] as const;

/** In kg/m³ at 60 °F: from the API gravity where it is known, else from the weight of a gallon. */
export const densityOf = ({
  api_gravity,
  lb_per_gal,
}: Pick<Product, 'api_gravity' | 'lb_per_gal'>): number =>
  api_gravity == null ? lb_per_gal * KG_M3_PER_LB_GAL : (WATER_KG_M3 * 141.5) / (131.5 + api_gravity);

/** What gross gallons at a temperature are multiplied by, to give net gallons at 60 °F. */
export function correctionFactor(density: number, fahrenheit: number): number {
  const [, k0, k1, k2] = groups.find(([least]) => density >= least) ?? groups[3];
  const expansion = (k0 / density ** 2 + k1 / density + k2) * (fahrenheit - 60);
  return Math.exp(-expansion * (1 + 0.8 * expansion));
}
