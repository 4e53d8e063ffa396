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

export function StatusBadge({ status }: { status: Status }) {
  const [label, Icon, tone] = looks[status];
  return (
    <span className="status">
      <Icon style={{ color: `var(--${tone})` }} />
      {label}
    </span>
  );
}
