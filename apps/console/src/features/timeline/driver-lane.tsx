import type { RankedDriver } from '@ullage/contract/board';
import { riskLabel } from '@ullage/dispatch/board/concerns';
import { sumGallons } from '@ullage/dispatch/gallons';
import { MINUTE } from '@ullage/dispatch/time';
import { gal } from '@ullage/dispatch/words';
import { type DragEvent, memo } from 'react';
import { count } from '../../ui/count.ts';
import type { Concerns } from '../board/use-concerns.ts';
import { verdictOf } from '../changes/ranking.ts';
import { gallonsOf } from '../loads/load-words.ts';
import { type Axis, boxOf, timeAt } from './axis.ts';
import { heightOf, type Lane, topOf, tripSpan } from './lanes.ts';
import { LoadBar } from './load-bar.tsx';
import { aimAt, moving } from './moving.ts';

interface DriverLaneProps {
  lane: Lane;
  top: number;
  axis: Axis;
  concerns: Concerns;
  selected: Set<string>;
  mayMove: boolean;
  /** While a load is being moved: how this driver would do for it. */
  ranked?: RankedDriver;
}

const SNAP = 5 * MINUTE;
/** A hand that means to change only the driver strays about this far. */
const STRAY = 10 * MINUTE;

function Standing({ lane: { bars }, ranked }: Pick<DriverLaneProps, 'lane' | 'ranked'>) {
  if (!ranked) {
    const shown = bars.filter(({ faint }) => !faint);
    const gallons = sumGallons(shown, ({ load }) => gallonsOf(load));
    return <span>{shown.length > 0 ? `${count(shown.length, 'load')} · ${gal(gallons)}` : '–'}</span>;
  }
  const { tone, Icon } = verdictOf(ranked);
  const [worst] = [...ranked.errors, ...ranked.warnings];
  return (
    <span className="status" style={{ color: `var(--${tone})` }}>
      <Icon /> {worst ? riskLabel(worst.rule) : `Free at ${ranked.trip.start_at?.slice(11, 16)}`}
    </span>
  );
}

export const DriverLane = memo(function DriverLane(props: DriverLaneProps) {
  const { lane, top, axis, concerns, selected, mayMove, ranked } = props;
  const { driver, bars, off } = lane;

  function onDragOver(event: DragEvent) {
    const move = moving.get();
    if (!move) return;
    event.preventDefault();
    if ((event.target as Element).closest('.lane-name')) return aimAt({ driver_id: driver.id });
    const at = timeAt(
      axis,
      event.clientX - event.currentTarget.getBoundingClientRect().left - (move.grip ?? 0),
    );
    const own = Date.parse(move.load.start_at ?? '');
    aimAt({ driver_id: driver.id, start: Math.abs(at - own) < STRAY ? own : Math.round(at / SNAP) * SNAP });
  }

  return (
    <fieldset
      className="lane"
      aria-label={driver.name}
      style={{ top, height: heightOf(lane) }}
      onDragEnter={onDragOver}
      onDragOver={onDragOver}
    >
      <div className="lane-name">
        <div className="two-lines">
          <strong>{driver.name}</strong>
          <Standing lane={lane} ranked={ranked} />
        </div>
      </div>
      {off.map((span) => (
        <div key={span.start} className="time-off" style={boxOf(axis, span)}>
          <span>Time off</span>
        </div>
      ))}
      {bars.map(({ load, level, faint }) => {
        const box = { top: topOf(level), ...boxOf(axis, tripSpan(load)) };
        if (faint)
          return (
            <div key={load.id} className="load-bar faint" style={box}>
              <small>{load.number}</small>
            </div>
          );
        return (
          <LoadBar
            key={load.id}
            {...{ load, mayMove, ...box }}
            concerns={concerns.get(load.id)}
            selected={selected.has(load.number)}
          />
        );
      })}
    </fieldset>
  );
});
