import type { Thresholds } from '@ullage/contract/accounts';
import type { Finding } from '@ullage/contract/findings';
import type { Parcel } from '../cargo.ts';
import type { Catalog } from '../catalog.ts';
import type { Line, Plan } from '../plan.ts';
import type { Schedule } from '../schedule.ts';
import type { Span } from '../time.ts';
import type { Trip } from '../trip.ts';

/** A plan, and all that it is judged against. */
export interface Case {
  plan: Plan;
  /** The gallons for each tank at each stop. */
  drops: Parcel<Line>[];
  trip?: Trip;
  /** When the driver is surely needed: the trip or, with no start time yet, the stops alone. */
  duty?: Span;
  catalog: Catalog;
  thresholds: Thresholds;
  schedule: Schedule;
  now: number;
}

/** A finding with a `kind` is an error; one without is a warning. */
export type Rule = (judged: Case) => Finding[];
