import { defaultThresholds } from '@ullage/contract/accounts';
import { expect, test } from 'vitest';
import { hour, Yard } from '../testing/yard.ts';
import { concernsOf } from './concerns.ts';

// Its window is from 6 to 12. Timed, it loads from 7 to 7:30 and is back at 9.
const unassigned = new Yard().judge().content;
const timed = new Yard().judge({ driver_id: 'luis', start_at: hour(7) }).content;
const labelsAt = (at, load, risks = []) =>
  concernsOf(load, risks, defaultThresholds, Date.parse(hour(at))).map(({ label }) => label);

test.each([
  ['planned', 7, []],
  ['planned', 7.1, ['Not dispatched']],
  ['dispatched', 7.75, []],
  ['dispatched', 7.8, ['Not loaded']],
  ['loaded', 9.25, []],
  ['loaded', 9.3, ['Running behind']],
  ['loaded', 12.1, ['Late']],
  ['on_hold', 13, []],
  ['cancelled', 13, []],
  ['delivered', 13, ['No BOL']],
])('a timed load that is %s at hour %f shows %j', (status, at, labels) => {
  expect(labelsAt(at, { ...timed, status })).toEqual(labels);
});

test('a load needs its driver two hours before its window opens', () => {
  const load = { ...unassigned, status: 'planned' };
  expect([labelsAt(4, load), labelsAt(4.1, load)]).toEqual([[], ['No driver']]);
});

test('a load on hold shows a runout, and no other risk', () => {
  const risks = [{ rule: 'runout' }, { rule: 'double_booked' }];
  expect(labelsAt(0, { ...timed, status: 'planned' }, risks)).toEqual(['Runout', 'Double booked']);
  expect(labelsAt(0, { ...timed, status: 'on_hold' }, risks)).toEqual(['Runout']);
});
