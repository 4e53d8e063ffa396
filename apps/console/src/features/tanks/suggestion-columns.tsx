import type { Forecast } from '@ullage/contract/forecasts';
import type { Suggestion } from '@ullage/contract/suggestions';
import { dayWords, figure } from '@ullage/dispatch/words';
import { Messages } from '../../ui/findings.tsx';
import { windowWords, zoneLabel } from '../loads/load-words.ts';
import { useRecords } from '../records/use-records.ts';
import type { Column } from './long-table.tsx';
import { siteTimeWords } from './tank-words.ts';
import { UrgencyBadge } from './urgency-badge.tsx';

export type TanksById = Map<string, Forecast>;
type Stop = Suggestion['load']['assignments'][number];

const tankAt = ({ line_items }: Stop, tanks: TanksById) => tanks.get(line_items[0]?.tank_id ?? '');

/** "Maple Street → Oak Road" */
export const routeOf = ({ load }: Suggestion, tanks: TanksById): string =>
  load.assignments.map((stop) => tankAt(stop, tanks)?.site_name).join(' → ');

function StopLines({ stop, tanks }: { stop: Stop; tanks: TanksById }) {
  const { site_name, timezone = 'UTC' } = tankAt(stop, tanks) ?? {};
  return (
    <div className="suggested-stop">
      <div>
        <strong>{site_name}</strong>
        <p className="muted">
          {dayWords(stop.window_start.slice(0, 10))}, {windowWords(stop)}{' '}
          {zoneLabel(Date.parse(stop.window_start), timezone)}
        </p>
      </div>
      <ul>
        {stop.line_items.map(({ tank_id, quantity }) => (
          <li key={tank_id} className="row">
            <span className="truncate">
              {tanks.get(tank_id)?.tank_code} · {tanks.get(tank_id)?.product_name}
            </span>
            <span className="number push">{figure(quantity)} gal</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Crew({ load, tanks }: { load: Suggestion['load']; tanks: TanksById }) {
  const driver = useRecords('drivers').data?.get(load.driver_id ?? '');
  const trailer = useRecords('trailers').data?.get(load.trailer_id ?? '');
  const terminal = useRecords('terminals').data?.get(load.terminal_id ?? '');
  const zone = tankAt(load.assignments[0] as Stop, tanks)?.timezone ?? 'UTC';
  return (
    <>
      <p>
        {load.driver_id ? driver?.name : <span className="flagged">No driver</span>} · {trailer?.code}
      </p>
      <p className="muted">{terminal?.name}</p>
      <p className="muted">{load.start_at && siteTimeWords(load.start_at, zone)}</p>
    </>
  );
}

export const suggestionColumns = (tanks: TanksById): Column<Suggestion>[] => [
  { header: 'Urgency', width: 88, cell: ({ urgency }) => <UrgencyBadge urgency={urgency} /> },
  {
    header: 'Stops',
    width: '41%',
    cell: ({ load }) => load.assignments.map((stop) => <StopLines key={stop.site_id} {...{ stop, tanks }} />),
  },
  { header: 'Trip', width: '17%', cell: ({ load }) => <Crew {...{ load, tanks }} /> },
  {
    header: 'Why',
    cell: ({ reason, warnings }) => (
      <>
        <p className="muted">{reason}</p>
        <Messages findings={warnings} />
      </>
    ),
  },
];
