import type { Urgency } from '@ullage/contract/forecasts';
import { urgencyLabels } from './tank-words.ts';

const tones: Partial<Record<Urgency, string>> = { must_go: 'danger', should_go: 'warning', could_go: 'info' };

export function UrgencyBadge({ urgency }: { urgency: Urgency }) {
  return <span className={`badge ${tones[urgency] ?? ''}`}>{urgencyLabels[urgency]}</span>;
}
