import type { Forecast } from '@ullage/contract/forecasts';
import { gal } from '@ullage/dispatch/words';
import { Plus, X } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { TankChart } from './tank-chart.tsx';
import { flagLabels, siteTimeWords, tankName } from './tank-words.ts';
import { useForecast } from './use-forecasts.ts';

function usageWords({ daily_usage, usage_source, reserve, low_level }: Forecast): string {
  if (daily_usage === null) return 'Its usage is unknown.';
  const usage = `${gal(Math.round(daily_usage))} a day, ${usage_source === 'measured' ? 'by its readings' : 'as entered'}.`;
  return reserve > low_level
    ? `${usage} Sales are uneven, so suggestions keep ${gal(reserve)} in reserve.`
    : usage;
}

export function TankPanel({ forecast, onClose }: { forecast: Forecast; onClose: () => void }) {
  const { tank_id, site_id, site_name, product_name, flagged_reading: flagged, timezone } = forecast;
  const detail = useForecast(tank_id);
  return (
    <section className="tank-panel" aria-label={tankName(forecast)}>
      <header className="row">
        <div className="two-lines">
          <h2>
            {tankName(forecast)} · {product_name}
          </h2>
          <span>{usageWords(forecast)}</span>
        </div>
        <Button small onClick={() => navigate(`/tanks/readings?${new URLSearchParams({ q: site_name })}`)}>
          Enter a reading
        </Button>
        <Button
          small
          icon={Plus}
          disabledBecause={loadBlock(useSession())}
          onClick={() => navigate(`/loads/new?site=${site_id}`)}
        >
          New load
        </Button>
        <Button small variant="ghost" icon={X} aria-label="Close the chart" onClick={onClose} />
      </header>
      {flagged && (
        <Notice
          tone="warning"
          title={`The reading of ${gal(flagged.volume)} on ${siteTimeWords(flagged.read_at, timezone)} is ${flagLabels[flagged.flag]}, so the forecast leaves it out. Read the tank again.`}
        />
      )}
      <div className="chart-area">
        <Loaded query={detail}>{(whole) => <TankChart forecast={whole} />}</Loaded>
      </div>
    </section>
  );
}
