import type { Warning } from '@ullage/contract/findings';
import type { Product } from '@ullage/contract/records';
import { tenths } from './gallons.ts';
import { figure, gal } from './words.ts';

const WATER_KG_M3 = 999.016;
const KG_M3_PER_LB_GAL = 119.8264;
/** A batch's true density is not ours, so the terminal's net figure may differ by this share. */
const NET_SLACK = 0.003;
/** Gasoline shrinks or swells by about this share between -20 °F and 140 °F. */
const ANY_WEATHER_SLACK = 0.06;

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

interface Lifted {
  gross: number;
  net?: number | null;
  temperature_f?: number | null;
}

/** Undefined without a temperature, and for DEF: the formula is for petroleum, and DEF is mostly water. */
export const expectedNet = (product: Product, { gross, temperature_f }: Lifted): number | undefined =>
  temperature_f == null || product.family === 'def'
    ? undefined
    : tenths(gross * correctionFactor(densityOf(product), temperature_f));

/** The bill of lading's own net figure stands. This only catches a typing slip. */
export function checkNet(product: Product, lifted: Lifted, field: string): Warning[] {
  const { gross, net, temperature_f } = lifted;
  const expected = expectedNet(product, lifted);
  const slack = Math.max(1, gross * (expected === undefined ? ANY_WEATHER_SLACK : NET_SLACK));
  if (net == null || Math.abs(net - (expected ?? gross)) <= slack) return [];
  const message =
    expected === undefined
      ? `No likely temperature makes ${gal(gross)} of ${product.name} ${gal(net)} net.`
      : `${gal(gross)} of ${product.name} at ${figure(Number(temperature_f))} °F is about ${gal(expected)} net, not ${gal(net)}.`;
  const hint = 'Check the figures against the paper. If they match it, they stand.';
  return [{ rule: 'net_gallons_unlikely', field, message, hint, extra: { expected } }];
}
