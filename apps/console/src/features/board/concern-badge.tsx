import type { Concern } from '@ullage/dispatch/board/concerns';
import { ClockAlert, FileText, TriangleAlert } from 'lucide-react';

const looks = {
  late: { tone: 'danger', Icon: ClockAlert },
  risk: { tone: 'warning', Icon: TriangleAlert },
  paperwork: { tone: '', Icon: FileText },
};

export const toneOf = (concerns: Concern[] = []): string =>
  concerns[0] ? looks[concerns[0].severity].tone : '';

export const concernWords = (concerns: Concern[] = []): string =>
  concerns.map(({ message }) => message).join(' ');

/** The worst of a load's concerns, and how many more it has. */
export function ConcernBadge({ concerns }: { concerns: Concern[] }) {
  const { severity, label } = concerns[0] as Concern;
  const { tone, Icon } = looks[severity];
  const more = new Set(concerns.map((concern) => concern.label)).size - 1;
  return (
    <span className={`badge concern ${tone}`}>
      <Icon />
      <span className="truncate">{more > 0 ? `${label} +${more}` : label}</span>
    </span>
  );
}
