import type { Load, LoadDraft } from '@ullage/contract/loads';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { HOUR } from '@ullage/dispatch/time';
import { dayOf } from '../loads/load-words.ts';

/** The same load on another day. Times stay as the site's clock reads them, even across a clock change. */
export function copyOf(load: Load, day: string, withCrew: boolean, hoursLater = 0): LoadDraft {
  const shift = Date.parse(day) - Date.parse(dayOf(load)) + hoursLater * HOUR;
  const moved = (time: string) =>
    new Date(Date.parse(`${time.slice(0, 16)}Z`) + shift).toISOString().slice(0, 16);
  const draft = draftOf(load);
  return {
    ...draft,
    ...(!withCrew && { driver_id: null, tractor_id: null, trailer_id: null }),
    start_at: withCrew && load.start_at ? moved(load.start_at) : null,
    assignments: draft.assignments.map((stop) => ({
      ...stop,
      window_start: moved(stop.window_start),
      window_end: moved(stop.window_end),
    })),
  };
}
