import { ruleWords } from '../../gate/rule-names.ts';
import { count } from '../../ui/count.ts';
import { Notice } from '../../ui/notice.tsx';
import { groupedBy, type Outcome, warningId } from './outcomes.ts';
import type { ChangeJob } from './use-job.ts';

interface WarningGroupsProps {
  outcomes: Outcome[];
  accepted: Set<string>;
  change: ChangeJob;
}

/** A box for each rule. Ticking it accepts the warnings shown now, and none that comes later. */
export function WarningGroups({ outcomes, accepted, change }: WarningGroupsProps) {
  const warnings = outcomes.flatMap(({ item }) => item.warnings);
  if (warnings.length === 0) return null;

  function accept(ids: string[], on: boolean) {
    const next = new Set(accepted);
    for (const id of ids) next[on ? 'add' : 'delete'](id);
    change((job) => ({ ...job, accepted: next }));
  }

  return (
    <Notice tone="warning" aria-label="Warnings" title="A load with a warning is left out until you tick it.">
      {[...groupedBy(warnings, ({ rule }) => rule)].map(([rule, group]) => {
        const ids = group.map(warningId);
        return (
          <label key={rule} className="row">
            <input
              type="checkbox"
              checked={ids.every((id) => accepted.has(id))}
              onChange={({ target }) => accept(ids, target.checked)}
            />
            <span className="truncate">
              <strong>
                {ruleWords(rule)} ({count(new Set(group.map(({ row }) => row)).size, 'row')})
              </strong>{' '}
              Row {group[0]?.row}: {group[0]?.message}
            </span>
          </label>
        );
      })}
    </Notice>
  );
}
