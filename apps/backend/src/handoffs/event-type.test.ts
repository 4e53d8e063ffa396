import { expect, test } from 'vitest';
import { eventType } from './event-type.ts';

const load = (status, notes = '') => ({ status, notes, assignments: [] });

test.each([
  ['planned', 'dispatched', 'load.dispatched'],
  ['planned', 'cancelled', undefined],
  ['dispatched', 'planned', 'load.recalled'],
  ['dispatched', 'cancelled', 'load.recalled'],
  ['dispatched', 'loaded', undefined],
  ['loaded', 'dispatched', undefined],
  ['loaded', 'delivered', 'load.delivered'],
  ['delivered', 'delivered', 'load.changed'],
  ['delivered', 'loaded', 'load.changed'],
  ['delivered', 'reconciled', undefined],
])('from %s to %s the outside hears %s', (from, to, type) => {
  expect(eventType(load(from), load(to))).toBe(type);
});

test('an edit is told only once the load is on the road', () => {
  expect(eventType(undefined, load('planned'))).toBeUndefined();
  expect(eventType(load('planned'), load('planned', 'Gate 2'))).toBeUndefined();
  expect(eventType(load('dispatched'), load('dispatched', 'Gate 2'))).toBe('load.changed');
});
