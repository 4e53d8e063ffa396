import type { Status } from '@ullage/contract/loads';
import {
  BadgeCheck,
  CircleArrowRight,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CircleSlash,
  type LucideIcon,
} from 'lucide-react';

const looks: Record<Status, [label: string, icon: LucideIcon, tone: string]> = {
  planned: ['Planned', CircleDashed, 'muted'],
  on_hold: ['On hold', CirclePause, 'warning'],
  dispatched: ['Dispatched', CircleArrowRight, 'info'],
  loaded: ['Loaded', CircleDot, 'violet'],
  delivered: ['Delivered', CircleCheck, 'success'],
  reconciled: ['Reconciled', BadgeCheck, 'success'],
  cancelled: ['Cancelled', CircleSlash, 'muted'],
};

export function StatusIcon({ status }: { status: Status }) {
  const [, Icon, tone] = looks[status];
  return <Icon style={{ color: `var(--${tone})` }} />;
}

export function StatusBadge({ status }: { status: Status }) {
  const [label] = looks[status];
  return (
    <span className="status">
      <StatusIcon status={status} />
      {label}
    </span>
  );
}
