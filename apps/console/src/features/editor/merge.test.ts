import { expect, test } from 'vitest';
import { withValueAt } from '../loads/paths.ts';
import { formOfDraft, toDraft } from './load-form.ts';
import { disagreements, merged, sameLoad } from './merge.ts';

const window = { window_start: '2027-06-08T06:00:00-05:00', window_end: '2027-06-08T12:00:00-05:00' };
const line = (tank_id, quantity) => ({ tank_id, product_id: 'regular', quantity });
const stop = (site_id, ...line_items) => ({ site_id, line_items });
const form = (assignments, fields = {}) => ({
  ...formOfDraft({ assignments, ...fields }, window),
  names: { maple: 'Maple', a: '1', b: '2' },
});
const base = form([stop('maple', line('a', 3000))]);
const whoChanged = (theirs, mine) =>
  disagreements(base, theirs, mine).map(({ label, changedBy }) => [label, changedBy]);

test('changes to different tanks and fields merge without a question', () => {
  const theirs = form([stop('maple', line('a', 3000), line('b', 1000))], { reference: 'PO-9' });
  const mine = form([stop('maple', line('a', 4000))]);
  expect(whoChanged(theirs, mine)).toEqual([
    ['Maple, tank 1', 'me'],
    ['Maple, tank 2', 'them'],
    ['reference', 'them'],
  ]);

  const kept = disagreements(base, theirs, mine).filter(({ changedBy }) => changedBy === 'me');
  expect(toDraft(merged(theirs, mine, kept))).toMatchObject({
    reference: 'PO-9',
    assignments: [{ line_items: [line('a', 4000), line('b', 1000)] }],
  });
});

test('two changes to one tank collide, unless they agree', () => {
  const withGallons = (gallons) => form([stop('maple', line('a', gallons))]);
  expect(whoChanged(withGallons(3500), withGallons(4000))).toEqual([['Maple, tank 1', 'both']]);
  expect(whoChanged(withGallons(4000), withGallons(4000))).toEqual([]);
});

test('once a stop is added, the stops are one choice', () => {
  const theirs = form([stop('oak', line('c', 500)), stop('maple', line('a', 3000))]);
  expect(whoChanged(theirs, form([stop('maple', line('a', 4000))]))).toEqual([['stops', 'both']]);
});

test('a blank line, a thousands comma or a retyped time is no change', () => {
  const retyped = withValueAt(
    form([stop('maple', line('a', '3,000'), line('b'))]),
    'assignments[0].window_end',
    '2027-06-08T12:00',
  );
  expect(sameLoad(base, retyped)).toBe(true);
});
