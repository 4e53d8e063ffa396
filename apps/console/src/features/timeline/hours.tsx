import { isoIn, MINUTE } from '@ullage/dispatch/time';
import { dayWords } from '@ullage/dispatch/words';
import { memo } from 'react';
import { useNow } from '../../ui/use-now.ts';
import { zoneLabel } from '../loads/load-words.ts';
import { type Axis, xOf } from './axis.ts';

/** An hour this near the present gives way to its label. */
const CROWDED = 40 * MINUTE;

/** The timeline's heading, and the line of the present. */
export const Hours = memo(function Hours({ axis }: { axis: Axis }) {
  const now = useNow();
  const present = axis.start <= now && now < axis.end && { left: xOf(axis, now) };
  const zone = zoneLabel(axis.start, axis.zone);
  return (
    <>
      <div className="hours">
        <div className="lane-name">Drivers{zone && ` · times in ${zone}`}</div>
        {axis.hours.map(({ at, date, clock }) => (
          <span key={at} aria-hidden hidden={Math.abs(at - now) < CROWDED} style={{ left: xOf(axis, at) }}>
            {clock === '00:00' ? <strong>{dayWords(date).slice(0, 3)}</strong> : clock}
          </span>
        ))}
        {present && (
          <time style={present}>
            <span className="visually-hidden">Now: </span>
            {isoIn(now, axis.zone).slice(11, 16)}
          </time>
        )}
      </div>
      {present && <div className="present" style={present} />}
    </>
  );
});
