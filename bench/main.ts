import { randomInt } from 'node:crypto';
import { cpus, homedir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, startCluster } from '@testing/postgres';
import { Command, Option } from 'commander';
import { compare } from './compare/compare.ts';
import { startFloor } from './compare/floor.ts';
import { startPeer } from './compare/peer.ts';
import { asContender } from './compare/ullage.ts';
import { features } from './features.ts';
import type { Bench } from './frame/feature.ts';
import { Figures, median, timeEach } from './frame/figures.ts';
import { type Install, startInstall } from './frame/install.ts';
import { seeded } from './frame/random.ts';
import { advantage, tableOf } from './frame/tables.ts';

const parts = ['compare', ...Object.keys(features)];
const stores = ['PostgreSQL', 'SQLite'];

const options = new Command('pnpm bench')
  .description('Measure the built product beside the floor and the peer, and then each of its features.')
  .option('--loads <count>', 'how many are stored: 2000, or a multiple of 20,000', Number, 100_000)
  .addOption(new Option('--only <parts...>', 'what to run').choices(parts).default(parts, 'all'))
  .addOption(new Option('--stores <stores...>', 'what to run it on').choices(stores).default(stores))
  .addOption(new Option('--peer [folder]', 'also run Directus').preset(join(homedir(), '.cache/ullage-peer')))
  .option('--rounds <count>', 'of the comparison', Number, 5)
  .option('--seed <number>', 'that every input is drawn from', Number, randomInt(1_000_000))
  .option('--json', 'print every sample')
  .parse()
  .opts<{
    loads: number;
    only: string[];
    stores: string[];
    peer?: string;
    rounds: number;
    seed: number;
    json?: true;
  }>();

const { loads: stored, only, seed, rounds, peer } = options;
const random = seeded(seed);
const [comparison, byFeature] = [new Figures(), new Figures()];
const installs: Install[] = [];
const cluster = await startCluster({ durable: true });

try {
  for (const name of options.stores) {
    console.error(`Storing ${stored.toLocaleString('en-US')} loads in ${name}`);
    installs.push(
      await startInstall(name, stored, seed, name === 'SQLite' ? '' : createDatabase(cluster.url)),
    );
  }
  if (only.includes('compare')) {
    console.error('Comparing');
    const { company } = installs[0] as Install;
    const data = () => ({ databaseUrl: createDatabase(cluster.url), company, stored });
    const rivals = [await startFloor(data()), ...(peer ? [await startPeer(peer, data())] : [])];
    await compare([...installs.map(asContender), ...rivals], { company, stored, rounds, random }, comparison);
    for (const rival of rivals) await rival.server().stop();
  }
  for (const [name, feature] of Object.entries(features).filter(([part]) => only.includes(part))) {
    for (const install of installs) {
      console.error(`Measuring ${name} on ${install.name}`);
      const report: Bench['report'] = (work, unit, samples) =>
        byFeature.add(work, install.name, unit, samples);
      const time: Bench['time'] = async (work, runs, run) => report(work, 'ms', await timeEach(runs, run));
      const before = byFeature.all.length;
      // One that fails does not take the others' figures with it.
      await feature({ ...install, random, report, time }).catch((error) => {
        console.error(error);
        process.exitCode = 1;
      });
      for (const { work, samples, unit } of byFeature.all.slice(before))
        console.error(`  ${work}: ${median(samples).toFixed(1)} ${unit}`);
    }
  }
} finally {
  for (const install of installs) await install.remove();
  cluster.remove();
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
if (options.json) {
  const figures = [...comparison.all, ...byFeature.all].map((figure) => ({
    ...figure,
    median: median(figure.samples),
    against_peer: advantage(figure, comparison.find(figure.work, 'Peer')),
    against_floor: advantage(figure, comparison.find(figure.work, 'Floor')),
  }));
  console.log(JSON.stringify({ seed, stored, machine, figures }));
} else {
  const tables = [comparison, byFeature]
    .filter(({ all }) => all.length > 0)
    .map((figures) => tableOf(figures, ['Floor', 'Peer']));
  console.log([`${stored.toLocaleString('en-US')} loads, seed ${seed}, ${machine}`, ...tables].join('\n\n'));
}
