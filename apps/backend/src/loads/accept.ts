import { refuseAny, unacknowledged, type Warning } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import type { Judgement } from '@ullage/dispatch/judge';
import { type LoadContent, standing } from '@ullage/dispatch/render';
import { newId } from '../store/ids.ts';
import type { Write } from '../write.ts';

/** Projections drift with the clock, so an overfill may grow this much and still be the one acknowledged. */
const OVERFILL_DRIFT = 100;

const covers = (shown: Warning, found: Warning) =>
  shown.rule === found.rule &&
  shown.field === found.field &&
  (found.rule !== 'tank_overfill' || Number(found.extra?.over) <= Number(shown.extra?.over) + OVERFILL_DRIFT);

/** What may be stored. Refuses a write with an error, or with a warning that nobody has acknowledged. */
export function accept<Content>(
  { errors, warnings, content }: Judgement<Content>,
  acknowledged: Warning[] = [],
): Content {
  refuseAny(errors);
  if (!warnings.every((found) => acknowledged.some((shown) => covers(shown, found))))
    throw unacknowledged(warnings);
  return content as Content;
}

export const plannedLoad = (
  id: string,
  number: string,
  content: LoadContent,
  by: string,
  now: number,
): Load => ({
  id,
  number,
  version: 1,
  ...standing('planned', by, now),
  ...content,
});

export const numberedLoad = (write: Write, content: LoadContent, by: string): Load =>
  plannedLoad(newId(), `L-${++write.lastLoadNumber}`, content, by, write.now);
