import type { RecordInput } from '@ullage/contract/records';

type ProductInput = RecordInput<'products'>;

const gasoline = (name: string, octane: number, ethanol_pct: number, aliases: string[]): ProductInput => ({
  name,
  family: 'gasoline',
  lb_per_gal: 6.2,
  octane,
  ethanol_pct,
  aliases,
});

/** The products that a new organization starts with. */
export const usualProducts: ProductInput[] = [
  gasoline('Regular 87', 87, 10, ['NL', 'RUL', 'UNL', 'reg', 'regular', 'unleaded', '87']),
  gasoline('Midgrade 89', 89, 10, ['plus', 'mid', 'midgrade', 'MUL', '89']),
  gasoline('Premium 93', 93, 10, ['PUL', 'SUL', 'prem', 'premium', 'super', '93']),
  gasoline('Ethanol-free 90', 90, 0, ['rec 90']),
  gasoline('E15', 88, 15, []),
  { ...gasoline('E85', 100, 85, ['flex']), lb_per_gal: 6.5 },
  { name: 'ULSD', family: 'diesel', lb_per_gal: 7.1, aliases: ['DSL', 'diesel', 'clear', 'on-road'] },
  { name: 'Dyed ULSD', family: 'diesel', lb_per_gal: 7.1, dyed: true, aliases: ['dyed', 'red', 'off-road'] },
  { name: 'Heating oil', family: 'diesel', lb_per_gal: 7.1, dyed: true },
  { name: 'Kerosene', family: 'kerosene', lb_per_gal: 6.75, aliases: ['K1', 'kero'] },
  { name: 'Jet A', family: 'jet', lb_per_gal: 6.75 },
  { name: 'DEF', family: 'def', lb_per_gal: 9.1 },
];
