import { setTimeout } from 'node:timers/promises';
import { createClient } from '@ullage/contract/client';
import { COMMAND } from '@ullage/e2e/kit/processes';
import { residentMiB } from '../compare/compare.ts';
import { addCompany, dayAhead } from '../frame/company.ts';
import { oneOf, seeded } from '../frame/random.ts';
import { check } from './check.ts';
import { Faults } from './faults.ts';
import { type LayoutName, startLayout } from './layout.ts';
import { Ledger } from './ledger.ts';
import { operations, type Yard } from './operations.ts';
import { type Sabotage, sabotaged } from './sabotage.ts';
import { startEndpoint, watch } from './watchers.ts';
import { surely } from './writer.ts';

export interface Trial {
  layout: LayoutName;
  seed: number;
  operations: number;
  /** Of processes and the database. With none, traffic is left alone too. */
  faults: number;
  /** Spreads the operations over this long. */
  minutes?: number;
  without?: Sabotage;
}

const CLIENTS = 8;
const OPERATIONS_A_DAY = 60;
const MEMORY_SAMPLES = 10;

async function work(trial: Trial, atEnd: (step: () => unknown) => void) {
  const { seed, without, minutes = 0 } = trial;
  const [faults, ledger, ended] = [new Faults(seeded(seed)), new Ledger(), new AbortController()];
  const command = without ? sabotaged(without) : COMMAND;
  const layout = await startLayout({ name: trial.layout, command, traffic: faults.traffic }, atEnd);
  atEnd(() => ended.abort());
  const clientFor = (key: string, headers = {}) =>
    createClient({ url: layout.url, headers: { 'x-api-key': key, ...headers } });
  const admin = clientFor(layout.key);
  await surely(() => admin.getHealth({}));
  await admin.updateConnections({ endpoint: { url: await startEndpoint(ledger, ended.signal) } });
  const watchers = layout.parts.flatMap(({ name, url }) =>
    name === 'BFF' ? watch(url, layout.key, ended.signal) : [],
  );

  let begun = 0;
  const day = (later = 0) => dayAhead(2 + later + Math.floor(begun / OPERATIONS_A_DAY));
  const yard: Yard = { company: await addCompany(admin, 10, seed), recent: [], day };
  const keys: string[] = [];
  while (keys.length < CLIENTS)
    keys.push((await admin.createKey({ name: `Client ${keys.length}`, role: 'supervisor' })).key);
  const began = Date.now();

  async function client(key: string): Promise<void> {
    while (begun < trial.operations && !ended.signal.aborted) {
      const turn = ++begun;
      const [tag, random] = [`op-${String(turn).padStart(7, '0')}`, seeded(seed + turn)];
      if (minutes) await setTimeout(began + (turn / trial.operations) * minutes * 60_000 - Date.now());
      await oneOf(random, operations)(
        { api: clientFor(key, { 'x-request-id': tag }), tag, random, ledger },
        yard,
      );
    }
  }
  /** Does something so many times, at even steps through the operations. */
  async function alongside(times: number, act: () => unknown): Promise<void> {
    for (let time = 1; time <= times && !ended.signal.aborted; time++) {
      while (begun < (time / (times + 1)) * trial.operations && !ended.signal.aborted) await setTimeout(5);
      await act();
    }
  }
  const memory: number[] = [];
  const sample = () =>
    memory.push(Math.round(layout.parts.reduce((sum, { server }) => sum + residentMiB(server.pid), 0)));

  faults.on = trial.faults > 0;
  await Promise.all([
    ...keys.map(client),
    alongside(trial.faults, () => faults.strike(layout)),
    alongside(faults.on ? 0 : MEMORY_SAMPLES, sample),
  ]);
  faults.on = false;
  // What was delayed must have arrived before the store is read.
  await setTimeout(1000);

  const written = ledger.writes.filter((write) => write.written).length;
  return {
    seconds: Math.round((Date.now() - began) / 1000),
    faults: faults.counts,
    writes: { written, refused: ledger.writes.length - written, in_doubt: ledger.doubts },
    messages: ledger.messages.length,
    memory,
    ...(await check(admin, ledger, watchers)),
  };
}

/** Runs clients against real processes while breaking them, then checks the store against what clients were told. */
export async function runTrial(trial: Trial): ReturnType<typeof work> {
  const steps: (() => unknown)[] = [];
  try {
    return await work(trial, (step) => steps.unshift(step));
  } finally {
    for (const step of steps) await step();
  }
}
