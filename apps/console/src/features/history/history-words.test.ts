import type { HistoryEntry, Load } from '@ullage/contract/loads';
import { diffLoads } from '@ullage/dispatch/diff';
import { stop, Yard } from '@ullage/dispatch/testing/yard';
import { expect, test } from 'vitest';
import { tell } from './history-words.ts';

const yard = new Yard();
const loadOf = (draft: Parameters<Yard['judge']>[0], more: Partial<Load> = {}) =>
  ({ status: 'planned', ...yard.judge(draft).content, ...more }) as Load;

/** What is said of each change from one of these loads to the next, oldest first. */
function told(action: HistoryEntry['action'], ...loads: Load[]): string[][] {
  const entries = loads.slice(1).map((load, at) => {
    return {
      action,
      version: at,
      status: load.status,
      diff: diffLoads(loads[at] as Load, load),
    } as HistoryEntry;
  });
  return tell({ ...(loads.at(-1) as Load), version: loads.length }, entries, (id) => id)
    .map(({ headline, details }) => [headline, ...details])
    .reverse();
}

test('an edit names the tank as it stood then, whatever became of its line', () => {
  const drops = (gallons: Record<string, number>) => loadOf({ assignments: [stop(6, 12, gallons)] });
  expect(told('edit', drops({ a: 3000 }), drops({ a: 2500, b: 1000 }), drops({ c: 2500 }))).toEqual([
    [
      'changed it',
      'Maple Street, tank a: gallons from 3,000 to 2,500',
      'Added 1,000 gal of Regular 87 for Maple Street, tank b',
    ],
    [
      'changed it',
      '2,500 gal of Regular 87 for Maple Street, tank c, instead of 2,500 gal of Regular 87 for Maple Street, tank a',
      'Removed 1,000 gal of Regular 87 for Maple Street, tank b',
    ],
  ]);
});

test('records go by their names, and times by the site’s clock', () => {
  const later = loadOf({ driver_id: 'luis', assignments: [stop(7, 12, { a: 5000 })] });
  expect(told('edit', loadOf({ notes: 'Call first' }), later)).toEqual([
    [
      'changed it',
      'Notes “Call first” removed',
      'Driver Luis',
      'Maple Street: window start from Tue Jun 8 06:00 to Tue Jun 8 07:00',
    ],
  ]);
});

test('a step back says what it took back', () => {
  const bol = { number: '77', products: [{ product_id: 'ULSD', gross: 5000, temperature_f: 71.5 }] };
  const dispatched = loadOf({}, { status: 'dispatched' });
  expect(told('transition', dispatched, loadOf({}, { status: 'loaded', bol }), dispatched)).toEqual([
    ['marked it loaded', 'BOL number 77', 'ULSD: gross gallons 5,000, temperature 71.5 °F'],
    [
      'took back the loading',
      'BOL number 77 removed',
      'ULSD: gross gallons 5,000 removed, temperature 71.5 °F removed',
    ],
  ]);
});
