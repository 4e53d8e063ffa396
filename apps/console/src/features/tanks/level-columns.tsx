import type { Forecast } from '@ullage/contract/forecasts';
import { figure, gal, statusWords } from '@ullage/dispatch/words';
import { TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import type { Column } from './long-table.tsx';
import { obstacleLabels, roughly, siteTimeWords } from './tank-words.ts';
import { UrgencyBadge } from './urgency-badge.tsx';

const nothing = <span className="muted">–</span>;

function Level({ forecast: { level, capacity, low_level, safe_fill, urgency } }: { forecast: Forecast }) {
  if (level === null) return <span className="muted">Unknown</span>;
  const share = (gallons: number) => `${Math.min(100, (gallons / capacity) * 100)}%`;
  return (
    <div className="tank-level" data-urgency={urgency}>
      <span>
        {figure(Math.round(level))} <span className="muted">of {gal(capacity)}</span>
      </span>
      <div className="bar">
        <span style={{ width: share(level) }} />
        <i style={{ left: share(low_level) }} />
        <i style={{ left: share(safe_fill) }} />
      </div>
    </div>
  );
}

function When({ at, zone, now }: { at: string | null; zone: string; now: number }) {
  if (!at) return nothing;
  const left = Date.parse(at) - now;
  if (left < 60_000) return 'Now';
  return (
    <div className="two-lines">
      <span>in {roughly(left)}</span>
      <span>{siteTimeWords(at, zone)}</span>
    </div>
  );
}

function ReadingAge({ forecast: { reading, flagged_reading }, now }: { forecast: Forecast; now: number }) {
  return (
    <div className="two-lines">
      <span>{reading ? `${roughly(now - Date.parse(reading.read_at))} ago` : 'Never'}</span>
      {flagged_reading ? (
        <span className="status flagged">
          <TriangleAlert /> Flagged
        </span>
      ) : (
        <span>{reading && gal(reading.volume)}</span>
      )}
    </div>
  );
}

function Coming({ forecast: { coming, timezone } }: { forecast: Forecast }) {
  const [next] = coming;
  if (!next) return <span className="muted">None</span>;
  return (
    <div className="two-lines">
      <span>
        <Link href={`/loads/${next.load_id}`}>{next.number}</Link> {statusWords(next.status)}
        {coming.length > 1 && <span className="muted"> +{coming.length - 1}</span>}
      </span>
      <span>{siteTimeWords(next.at, timezone)}</span>
    </div>
  );
}

export const levelColumns = (now: number, onOpen: (tankId: string) => void): Column<Forecast>[] => [
  { header: 'Urgency', width: 104, cell: ({ urgency }) => <UrgencyBadge urgency={urgency} /> },
  {
    header: 'Tank',
    cell: ({ tank_id, site_name, tank_code, product_name, obstacle }) => (
      <button type="button" className="two-lines opens-row" onClick={() => onOpen(tank_id)}>
        <strong>{site_name}</strong>{' '}
        <span>
          Tank {tank_code} · {product_name}
          {obstacle && <span className="flagged"> · {obstacleLabels[obstacle]}</span>}
        </span>
      </button>
    ),
  },
  { header: 'Level now', width: '16%', cell: (forecast) => <Level forecast={forecast} /> },
  { header: 'Last read', width: 92, cell: (forecast) => <ReadingAge {...{ forecast, now }} /> },
  {
    header: 'Full load fits',
    width: '13.5%',
    cell: ({ fits_at, timezone }) => <When at={fits_at} zone={timezone} now={now} />,
  },
  {
    header: 'Reaches low',
    width: '13.5%',
    cell: ({ low_at, timezone }) => <When at={low_at} zone={timezone} now={now} />,
  },
  { header: 'Load coming', width: '16%', cell: (forecast) => <Coming forecast={forecast} /> },
];
