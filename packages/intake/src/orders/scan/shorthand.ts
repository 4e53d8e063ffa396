import type { Product } from '@ullage/contract/records';

type Fits = (product: Product) => boolean;

const grade =
  (lowest: number, highest: number): Fits =>
  ({ family, octane, ethanol_pct }) =>
    family === 'gasoline' &&
    (octane ?? 0) >= lowest &&
    (octane ?? 0) <= highest &&
    (ethanol_pct ?? 10) === 10;
const blend =
  (percent: number): Fits =>
  ({ family, ethanol_pct }) =>
    family === 'gasoline' && ethanol_pct === percent;
const isHeatingOil: Fits = ({ name }) => /heat/i.test(name);

/** What the trade calls its products. An organization's own names and aliases come first. */
export const shorthand: [names: string, fits: Fits][] = [
  ['regular, reg, unleaded, unlead, unl, nl, rul, no lead, nolead, rnl, ul', grade(85, 87)],
  ['87, 87 octane, 87 oct, unl87, reg87, nl87, 87e10', grade(87, 87)],
  ['midgrade, mid grade, mid, plus, mul, 89, 89 octane', grade(89, 89)],
  ['premium, prem, prm, super, supreme, pul, sul, pnl, high test, hi test', grade(91, 94)],
  ['91, 91 octane', grade(91, 91)],
  ['93, 93 octane, 93 oct, prem93', grade(93, 93)],
  ['e10', blend(10)],
  ['e15, e 15, unleaded 88, unl 88', blend(15)],
  ['e85, e 85, flex, flex fuel, flexfuel', blend(85)],
  ['ethanol free, non ethanol, no ethanol, rec 90, rec90, rec fuel, e0', blend(0)],
  ['gas, gasoline', ({ family }) => family === 'gasoline'],
  [
    `diesel, desiel, dsl, ulsd, ulsd2, d2, clear, clr, undyed, on road, onroad, on highway,
     highway diesel, road diesel, regular diesel, reg diesel, ultra low sulfur, ultra low sulfur diesel, low sulfur diesel`,
    ({ family, dyed }) => family === 'diesel' && !dyed,
  ],
  [
    'dyed, red, red dye, off road, offroad, off highway, farm diesel, ag diesel',
    (product) => product.family === 'diesel' && product.dyed && !isHeatingOil(product),
  ],
  ['heating oil, heat oil, hho, furnace oil', isHeatingOil],
  ['kerosene, kero, k1, k 1', ({ family }) => family === 'kerosene'],
  ['jet, jet a, jet fuel, jeta', ({ family }) => family === 'jet'],
  ['def, diesel exhaust fluid, def fluid, adblue', ({ family }) => family === 'def'],
];

/** Names that give way to a narrower one beside them: "red diesel", "premium unleaded". */
export const genericNames = new Set([
  'diesel',
  'deisel',
  'dsl',
  'ulsd',
  'unleaded',
  'unl',
  'nl',
  'no lead',
  'gas',
  'gasoline',
]);

/** Names that are also everyday words: "the red gate", "keep the lane clear". */
export const everydayNames = /^(?:red|clear|plus|super|mid|regular|flex|gas)$/;
