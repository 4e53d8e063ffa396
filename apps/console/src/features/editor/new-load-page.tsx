import { date } from '@ullage/contract/fields';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { NewLoad } from './new-load.tsx';

/** `?site=ID` starts at that site, and `?day=2027-06-08` on that morning. */
export function NewLoadPage() {
  const query = new URLSearchParams(useSearch());
  const site_id = query.get('site') ?? undefined;
  const day = date.safeParse(query.get('day')).data;
  const morning = day && { window_start: `${day}T06:00`, window_end: `${day}T12:00` };
  const slot = `new${query}`;
  return (
    <NewLoad
      key={slot}
      slot={slot}
      start={{ assignments: [{ site_id, ...morning, line_items: [] }] }}
      onCreated={({ id }) => navigate(`/loads/${id}`, { replace: true })}
    />
  );
}
