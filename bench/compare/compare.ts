import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { instantsOf } from '@ullage/dispatch/time';
import { type Company, dayAhead, ZONE } from '../frame/company.ts';
import { type Figures, median, rateOf, timeEach, type Unit } from '../frame/figures.ts';
import { below, type Random } from '../frame/random.ts';
import type { Contender } from './contender.ts';

const midnight = (days: number) =>
  new Date(instantsOf(`${dayAhead(days)}T00:00`, ZONE)[0] as number).toISOString();
const linesIn = (json: string) => json.split('"quantity"').length - 1;

export const residentMiB = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

type Row = [work: string, unit: Unit, round: (contender: Contender) => Promise<number>];

function rowsFor({ loadsADay, draft }: Company, stored: number, random: Random): Row[] {
  const days = Array.from(
    { length: stored / loadsADay },
    (_, ago) => [midnight(-ago), midnight(1 - ago)] as const,
  );
  const list = (limit: number) => async (contender: Contender) => {
    const [from, to] = days[below(random, days.length)] as (typeof days)[number];
    assert.equal(linesIn(await contender.list(from, to, limit)), limit * 3);
  };
  const [page, day] = [list(50), list(loadsADay)];
  const drafts = (count: number, { nextDraft }: Contender) => Array.from({ length: count }, nextDraft);

  function creating(count: number, contender: Contender) {
    const loads = drafts(count, contender);
    return async (run: number) => {
      const load = loads[run] as (typeof loads)[number];
      assert.equal((await contender.create(load)).reference, load.reference);
    };
  }
  async function bulk(contender: Contender): Promise<number> {
    const loads = drafts(1000, contender);
    return median(await timeEach(1, async () => assert.equal(await contender.createMany(loads), 1000)));
  }
  async function search(contender: Contender): Promise<number> {
    const references = Array.from(
      { length: 200 },
      () => draft(loadsADay - 1 - below(random, stored)).reference,
    );
    const find = async (reference = '') =>
      assert.ok((await contender.search(reference.slice(3))).includes(reference));
    return median(await timeEach(references.length, (run) => find(references[run])));
  }

  return [
    ['One load, validated and created', 'ms', async (of) => median(await timeEach(300, creating(300, of)))],
    ['The same on 16 connections', '/s', (of) => rateOf(700, creating(700, of))],
    ['1,000 loads in bulk, validated and created', 'ms', bulk],
    ['A page of 50 whole loads, 16 connections', '/s', (of) => rateOf(800, () => page(of))],
    [
      `A day of ${loadsADay.toLocaleString('en-US')} whole loads`,
      'ms',
      async (of) => median(await timeEach(10, () => day(of))),
    ],
    ['Search in references', 'ms', search],
  ];
}

/** Each round takes every contender through every row in turn, so that noise falls on all alike. */
export async function compare(
  contenders: Contender[],
  { company, stored, rounds, random }: { company: Company; stored: number; rounds: number; random: Random },
  figures: Figures,
): Promise<void> {
  // So that none carries the memory or the warmth of its seeding.
  for (const contender of contenders) await contender.restart();
  const rows = rowsFor(company, stored, random);
  for (let round = 0; round <= rounds; round++) {
    for (const [work, unit, measure] of rows) {
      for (const contender of contenders) {
        const sample = await measure(contender);
        // The first round only warms up.
        if (round > 0) figures.add(work, contender.name, unit, [sample]);
      }
    }
  }
  for (const { name, server, restart } of contenders) {
    figures.add('Memory after the run', name, 'MiB', [residentMiB(server().pid)]);
    for (let round = 0; round < rounds; round++) {
      await server().stop('SIGTERM');
      figures.add('Start to ready', name, 'ms', await timeEach(1, restart));
    }
  }
}
