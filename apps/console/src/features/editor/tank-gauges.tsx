import { figure, gal } from '@ullage/dispatch/words';
import { TriangleAlert } from 'lucide-react';
import type { TankFill } from './tank-fill.ts';

function Gauge({ fill: { tank, level, safeFill, room, gallons } }: { fill: TankFill }) {
  const share = (volume: number) => `${Math.min(100, (volume / tank.capacity) * 100)}%`;
  const over = gallons > room;
  const before = level === undefined ? 'Level unknown' : figure(Math.round(level));
  const after = level === undefined || gallons === 0 ? '' : ` → ${figure(Math.round(level + gallons))}`;
  return (
    <li className="gauge" data-over={over || undefined}>
      <div className="row">
        <span className="truncate">
          <strong>{tank.code}</strong> {tank.product_name}
        </span>
        {gallons > 0 && (
          <span className="row push number added">
            {over && <TriangleAlert role="img" aria-label="Past safe fill" aria-hidden={false} />}+
            {gal(gallons)}
          </span>
        )}
      </div>
      <div className="bar" data-unknown={level === undefined || undefined}>
        <span className="held" style={{ width: share(level ?? 0) }} />
        <span className="adding" style={{ width: share(gallons) }} />
        <span className="limit" style={{ left: share(safeFill) }} />
      </div>
      <div className="row legend">
        <span>
          {tank.level !== null && `${figure(Math.round(tank.level))} now · `}
          {before}
          {after}
          {level !== undefined && ' at the drop'}
        </span>
        <span className="push">Safe {figure(safeFill)}</span>
      </div>
    </li>
  );
}

export function TankGauges({ site, fills }: { site: string; fills: TankFill[] }) {
  return (
    <div className="stack">
      <h2 className="section-title truncate">{site}</h2>
      <ul className="stack">
        {fills.map((fill) => (
          <Gauge key={fill.tank.id} fill={fill} />
        ))}
      </ul>
    </div>
  );
}
