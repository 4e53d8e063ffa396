import { useQuery } from '@tanstack/react-query';
import type { PartialDraft } from '@ullage/contract/runs';
import { dayWords, gal } from '@ullage/dispatch/words';
import { windowWords, zoneLabel } from '../loads/load-words.ts';
import { siteQuery } from '../loads/queries.ts';
import { useRecords } from '../records/use-records.ts';

type Stop = PartialDraft['assignments'][number];

function whenWords({ window_start = '', window_end = '' }: Stop, zone?: string): string {
  // Another host's draft may hold anything here.
  if (Number.isNaN(Date.parse(window_start.slice(0, 10)) + Date.parse(window_start))) return 'No day yet';
  const hours = windowWords({ window_start, window_end })
    .replace('00:00–00:00 +1', 'any time')
    .replace('–00:00 +1', '–24:00');
  return `${dayWords(window_start.slice(0, 10))}, ${hours} ${zone ? zoneLabel(Date.parse(window_start), zone) : ''}`;
}

/** One stop of a draft, by the names of its records, as far as it is settled. */
export function DraftStop({ stop }: { stop: Stop }) {
  const context = useQuery({ ...siteQuery(stop.site_id ?? ''), enabled: Boolean(stop.site_id) });
  const products = useRecords('products').data;
  const site = context.data?.sites.find(({ id }) => id === stop.site_id);
  const unknown = (words: string) => (context.isLoading ? '…' : words);
  return (
    <div>
      <div className="row wrap">
        <strong>{site?.name ?? unknown('No site yet')}</strong>
        <span className="muted">{site?.code}</span>
        <span className="push number">{whenWords(stop, site?.timezone)}</span>
      </div>
      <ul>
        {stop.line_items.map(({ tank_id, product_id = '', quantity }, index) => {
          const tank = context.data?.tanks.find(({ id }) => id === tank_id);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place, and may have no tank yet
            <li key={index} className="row">
              <span className="muted">{tank ? `Tank ${tank.code}` : unknown('No tank yet')}</span>
              {products?.get(product_id)?.name}
              {quantity ? (
                <strong className="push number">{gal(quantity)}</strong>
              ) : (
                <span className="push muted">No gallons yet</span>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
