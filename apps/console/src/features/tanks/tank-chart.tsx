import type { ForecastDetail } from '@ullage/contract/forecasts';
import { addDays, DAY, dateIn, instantsOf } from '@ullage/dispatch/time';
import { dayWords, figure, gal } from '@ullage/dispatch/words';
import { useNow } from '../../ui/use-now.ts';
import { flagLabels, siteTimeWords, tankName } from './tank-words.ts';
import './tank-chart.css';

const [DAYS_BACK, DAYS_AHEAD] = [7, 5];

type Point = { at: string; volume: number };

/** A week of readings and deliveries, then the projected level with the drops that are planned. */
export function TankChart({ forecast }: { forecast: ForecastDetail }) {
  const { capacity, safe_fill, low_level, timezone, projection, coming } = forecast;
  const now = useNow();
  const start = now - DAYS_BACK * DAY;
  const top = Math.max(capacity, ...projection.map(({ volume }) => volume));
  // Both are in percent of the plot, so the chart needs no measuring.
  const x = (at: number | string) =>
    ((new Date(at).getTime() - start) / ((DAYS_BACK + DAYS_AHEAD) * DAY)) * 100;
  const y = (gallons: number) => 100 - (Math.min(gallons, top) / top) * 100;
  const inView = ({ at }: { at: string }) => x(at) >= 0 && x(at) <= 100;
  const pointsOf = (line: Point[]) => line.map(({ at, volume }) => `${x(at)},${y(volume)}`).join(' ');

  const days = Array.from({ length: DAYS_BACK + DAYS_AHEAD }, (_, index) => {
    const day = addDays(dateIn(start, timezone), index + 1);
    return { day, at: `${x(instantsOf(`${day}T00:00`, timezone)[0] ?? start)}%` };
  });
  const limits = [
    ['safe', 'Safe fill', safe_fill],
    ['low', 'Low', low_level],
  ] as const;
  const drops = [...forecast.deliveries.map((drop) => ({ ...drop, number: '' })), ...coming].filter(inView);
  const readings = forecast.readings.filter(inView);
  const summary = `Level of ${tankName(forecast)}: ${readings.length} readings this week, ${coming.length} planned drops, safe fill ${gal(safe_fill)}, low level ${gal(low_level)}.`;

  return (
    <figure className="tank-chart">
      <svg role="img" aria-label={summary}>
        {days.map(({ day, at }) => (
          <g key={day} className="day">
            <line x1={at} x2={at} y2="100%" />
            <text x={at} dx={4} y="100%" dy={14}>
              {dayWords(day).replace(/ \S+/, '')}
            </text>
          </g>
        ))}
        <line className="axis" x2="100%" y1="100%" y2="100%" />
        {limits.map(([name, label, gallons]) => (
          <g key={name} className={name}>
            <line x2="100%" y1={`${y(gallons)}%`} y2={`${y(gallons)}%`} />
            <text x="100%" dx={8} y={`${y(gallons)}%`} dy={4}>
              {label} {figure(gallons)}
            </text>
          </g>
        ))}
        <g className="now">
          <line x1={`${x(now)}%`} x2={`${x(now)}%`} y2="100%" />
          <text x={`${x(now)}%`} dy={-4}>
            Now
          </text>
        </g>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline className="read" points={pointsOf(forecast.readings.filter(({ flag }) => !flag))} />
          <polyline className="projected" points={pointsOf(projection)} />
        </svg>
        {drops.map(({ at, gallons, number }) => (
          <line
            key={at + number}
            className={number ? 'drop planned' : 'drop'}
            x1={`${x(at)}%`}
            x2={`${x(at)}%`}
            y1="100%"
            y2={`${y(gallons)}%`}
          >
            <title>{`${number || 'Delivered'}: ${gal(gallons)}, ${siteTimeWords(at, timezone)}`}</title>
          </line>
        ))}
        {readings.map(({ at, volume, flag }) => (
          <circle
            key={at}
            className={flag && 'doubted'}
            cx={`${x(at)}%`}
            cy={`${y(volume)}%`}
            r={flag ? 5 : 3}
          >
            <title>{`${gal(volume)}, ${siteTimeWords(at, timezone)}${flag ? `: ${flagLabels[flag]}` : ''}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption className="row">
        <span className="key-reading">Reading</span>
        <span className="key-doubted">Flagged reading</span>
        <span className="key-projected">Projection</span>
        <span className="key-drop">Delivery</span>
        <span className="key-drop planned">Planned drop</span>
      </figcaption>
    </figure>
  );
}
