import { date } from '@ullage/contract/fields';
import type { Load } from '@ullage/contract/loads';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { dayWords } from '@ullage/dispatch/words';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { dayOf } from '../loads/load-words.ts';
import { NewLoad } from './new-load.tsx';
import { useRepeated } from './use-repeated.ts';

/**
 * `?site=ID` starts at that site, and `?day=2027-06-08` on that morning. `?repeat=ID` starts with that load's
 * terminal, stops and gallons, and `?site=ID&repeat=last` with what the site got last.
 */
export function NewLoadPage() {
  const query = new URLSearchParams(useSearch());
  const site_id = query.get('site') ?? undefined;
  const day = date.safeParse(query.get('day')).data;
  const morning = day && { window_start: `${day}T06:00`, window_end: `${day}T12:00` };
  const slot = `new${query}`;

  function startFrom(load: Load | null) {
    if (!load) return { assignments: [{ site_id, ...morning, line_items: [] }] };
    const stops = draftOf(load).assignments.filter((stop) => !site_id || stop.site_id === site_id);
    return {
      terminal_id: load.terminal_id ?? undefined,
      assignments: stops.map((stop) => ({ site_id: stop.site_id, ...morning, line_items: stop.line_items })),
    };
  }

  return (
    <Loaded query={useRepeated(query.get('repeat'), site_id)}>
      {(load) => (
        <NewLoad
          key={slot}
          slot={slot}
          start={startFrom(load)}
          onCreated={({ id }) => navigate(`/loads/${id}`, { replace: true })}
        >
          {query.has('repeat') && (
            <Notice
              title={
                load
                  ? `These are the gallons of ${load.number}, from ${dayWords(dayOf(load))}.`
                  : 'This site has had no load yet, so there is none to repeat.'
              }
            />
          )}
        </NewLoad>
      )}
    </Loaded>
  );
}
