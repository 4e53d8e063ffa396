import { type Parcel, parcelsBy } from '../cargo.ts';
import type { Line, Plan } from '../plan.ts';
import { safeFillOf } from '../projection.ts';
import { gal } from '../words.ts';
import { reduceTo } from './fixes.ts';
import type { Rule } from './rule.ts';

export const overCapacity = (plan: Plan): Parcel<Line>[] =>
  parcelsBy(plan.lines, ({ tank }) => tank.id).filter(
    ({ lines, gallons }) => gallons > lines[0].tank.capacity,
  );

export const tankCapacity: Rule = ({ plan }) =>
  overCapacity(plan).map((parcel) => {
    const { path, tank } = parcel.lines[0];
    return {
      kind: 'OUT_OF_RANGE',
      rule: 'tank_capacity',
      field: `${path}.quantity`,
      message: `${gal(parcel.gallons)} is more than tank ${tank.code} holds when empty: ${gal(tank.capacity)}.`,
      extra: { min: 0.1, max: tank.capacity },
      fix: reduceTo(parcel, safeFillOf(tank)),
    };
  });
