import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { focusedOnShow, Notice } from '../../ui/notice.tsx';
import { UNDECIDED } from '../records/collisions.tsx';
import type { LoadForm } from './load-form.ts';
import { disagreements, merged } from './merge.ts';
import '../records/versions.css';

interface MergePanelProps {
  number: string;
  versions: Record<'base' | 'theirs' | 'mine', LoadForm>;
  /** It answers a Save. One that appears while the person types leaves focus alone. */
  takeFocus: boolean;
  onMerge: (form: LoadForm) => void;
}

const sides = ['theirs', 'mine'] as const;
type Side = (typeof sides)[number];

/** Their version beside mine. What only one of us changed is kept; where both did, the person chooses. */
export function MergePanel({ number, versions, takeFocus, onMerge }: MergePanelProps) {
  const { base, theirs, mine } = versions;
  const [chosen, setChosen] = useState<Record<string, Side>>({});
  const rows = disagreements(base, theirs, mine).map((part, index) => {
    const id = `${index} ${part.label}`;
    const keeps = { them: 'theirs', me: 'mine', both: chosen[id] }[part.changedBy];
    return { ...part, id, keeps };
  });
  const kept = rows.filter(({ keeps }) => keeps === 'mine');
  const undecided = rows.some(({ keeps }) => !keeps);

  return (
    <Notice
      tone="warning"
      aria-label="Conflict"
      title={`Someone changed ${number} while you were editing it.`}
      {...(takeFocus && focusedOnShow)}
      actions={
        <Button
          variant="primary"
          disabledBecause={undecided && UNDECIDED}
          onClick={() => onMerge(merged(theirs, mine, kept))}
        >
          Merge and save
        </Button>
      }
    >
      <p>Nothing was overwritten. Where you both changed the same thing, choose which to keep.</p>
      <table className="table card versions" aria-label="Two versions">
        <thead>
          <tr>
            <th>What differs</th>
            <th>Theirs</th>
            <th>Yours</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, label, words, changedBy, keeps }) => (
            <tr key={id}>
              <th scope="row">{label}</th>
              {sides.map((side) => (
                <td key={side}>
                  {changedBy === 'both' ? (
                    <label className="row">
                      <input
                        type="radio"
                        name={id}
                        checked={keeps === side}
                        onChange={() => setChosen({ ...chosen, [id]: side })}
                      />
                      {words(versions[side]) || 'None'}
                    </label>
                  ) : (
                    <span className={keeps === side ? 'row' : 'muted'}>
                      {words(versions[side]) || 'None'}
                      {keeps === side && <span className="badge">Kept</span>}
                    </span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Notice>
  );
}
