import { randomInt } from 'node:crypto';
import { Command, Option } from 'commander';
import { layouts } from './layout.ts';
import { runTrial, type Trial } from './run.ts';
import { sabotages } from './sabotage.ts';

const trial = new Command('pnpm faults')
  .description(
    'Break the built product from outside while clients work, and check the store against what they were told.',
  )
  .addOption(
    new Option('--layout <layout>', 'machines is two of each behind nginx')
      .choices(layouts)
      .default('sqlite'),
  )
  .option('--operations <count>', 'creates, edits, moves, imports, orders and reviews', Number, 100_000)
  .option('--faults <count>', 'of processes and the database; with 0, memory is sampled', Number, 200)
  .option('--minutes <count>', 'spread the operations over this long', Number)
  .option('--seed <number>', 'that every choice is drawn from', Number, randomInt(1_000_000))
  .addOption(
    new Option('--without <guard>', 'take a guard out of the product').choices(Object.keys(sabotages)),
  )
  .parse()
  .opts<Trial>();

const { violations, ...figures } = await runTrial(trial);
console.log(JSON.stringify({ trial, ...figures, violations: violations.length }, null, 2));
for (const violation of violations.slice(0, 20)) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
