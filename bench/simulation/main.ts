import { figure } from '@ullage/dispatch/words';
import { Command } from 'commander';
import { type Outcome, type Policy, play } from './play.ts';
import { reorderAt, suggested } from './policies.ts';

const options = new Command('pnpm simulate')
  .description('Compare suggested loads with reordering at a level, on the same fleet and sales.')
  .option('--seed <number>', 'the first; the planner was tuned on those under 100', Number, 101)
  .option('--seeds <count>', 'how many to average', Number, 5)
  .option('--sites <count>', 'of the carrier', Number, 200)
  .option('--days <count>', 'that are counted, after a week that is not', Number, 30)
  .option('--trucks <count>', 'by default one for 14 sites', Number)
  .option('--hours <count>', 'that suggestions look ahead', Number, 24)
  .option('--flat', 'sales have no shape by hour or weekday')
  .option('--no-baseline', 'only the suggested loads')
  .parse()
  .opts<{
    seed: number;
    seeds: number;
    sites: number;
    days: number;
    trucks?: number;
    hours: number;
    flat?: true;
    baseline: boolean;
  }>();

const baselines: [string, Policy][] = [
  ...[30, 40, 50].map((percent): [string, Policy] => [
    `Reorder at ${percent}% of capacity`,
    reorderAt(({ tank }) => (tank.capacity * percent) / 100),
  ]),
  ...[0.75, 1, 1.25, 1.5, 2].map((days): [string, Policy] => [
    `Reorder at the low level + ${days * 24} h of sales`,
    reorderAt(({ tank, outlook }) => tank.low_level + days * outlook.dailyUsage),
  ]),
];

const seeds = Array.from({ length: options.seeds }, (_, index) => options.seed + index);
const printRow = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function printPolicy(name: string, policy: Policy): void {
  const outcomes = seeds.map((seed) => play(policy, seed, options));
  const mean = (key: keyof Outcome) => outcomes.reduce((total, one) => total + one[key], 0) / seeds.length;
  printRow(
    name,
    ...[
      mean('runoutHours'),
      Math.round(mean('trips')),
      Math.round(mean('splits')),
      Math.round(mean('truckHours')),
      mean('retains'),
      mean('pastSafeFill'),
    ].map(figure),
    `${figure(mean('fullness') / mean('trips'))}%`,
  );
}

console.log(`${options.sites} sites for ${options.days} days, the mean of seeds ${seeds.join(', ')}\n`);
const header = [
  'Policy',
  'Runout hours',
  'Trips',
  'Of them split',
  'Truck hours',
  'Retains',
  'Drops past safe fill',
  'Full',
];
printRow(...header);
printRow(...header.map(() => '---'));
printPolicy('Suggested loads', suggested(options.hours));
if (options.baseline) for (const [name, policy] of baselines) printPolicy(name, policy);
