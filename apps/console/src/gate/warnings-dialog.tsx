import type { Warning } from '@ullage/contract/findings';
import { useState } from 'react';
import { Button } from '../ui/button.tsx';
import { count } from '../ui/count.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/field.tsx';
import { ruleWords } from './rule-names.ts';
import './warnings-dialog.css';

export type ShownWarning = Warning & { id: string; item: number };

/** Without `ticked`, the person went back. */
export interface Answer {
  ticked?: Set<string>;
  feedback?: string;
}

interface WarningsDialogProps {
  warnings: ShownWarning[];
  verb: string;
  /** For a bulk write, the name of each item. */
  labels?: string[];
  onAnswer: (answer: Answer) => void;
}

/** Past this many in a bulk write, all the warnings of one rule can be ticked together. */
const MANY = 12;

export function WarningsDialog({ warnings, verb, labels, onAnswer }: WarningsDialogProps) {
  const [ticked, setTicked] = useState(new Set<string>());
  const [feedback, setFeedback] = useState('');
  const goBack = () => onAnswer({ feedback: feedback.trim() || undefined });
  const unticked = warnings.filter(({ id }) => !ticked.has(id));
  const leftOut = new Set(unticked.map(({ item }) => item)).size;
  const nothingToWrite = leftOut === (labels?.length ?? 1);
  const rules = labels && warnings.length > MANY ? [...new Set(warnings.map(({ rule }) => rule))] : [];

  function tick(ids: string[], on: boolean) {
    const next = new Set(ticked);
    for (const id of ids) next[on ? 'add' : 'delete'](id);
    setTicked(next);
  }

  return (
    <Dialog
      title="Warnings"
      description={`Tick each one that you accept.${labels ? ' A load with one unticked is left out.' : ''}`}
      onClose={goBack}
    >
      <form
        className="stack"
        // The Enter that opened this dialog may still be held down.
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer({ ticked });
        }}
      >
        <div className="warnings">
          {warnings.map(({ id, item, rule, message }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={ticked.has(id)}
                onChange={({ target }) => tick([id], target.checked)}
              />
              <span>
                <strong>
                  {labels && `${labels[item]} · `}
                  {ruleWords(rule)}
                </strong>
                {message}
              </span>
            </label>
          ))}
        </div>
        {rules.length > 0 && (
          <div className="row wrap">
            {rules.map((rule) => {
              const ids = warnings.filter((warning) => warning.rule === rule).map(({ id }) => id);
              return (
                <Button key={rule} small onClick={() => tick(ids, true)}>
                  Tick every “{ruleWords(rule)}” ({ids.length})
                </Button>
              );
            })}
          </div>
        )}
        <TextField
          name="feedback"
          label="Reason for going back"
          note="optional"
          maxLength={1000}
          value={feedback}
          onChange={setFeedback}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            goBack();
          }}
        />
        <footer>
          <Button onClick={goBack}>Go back</Button>
          <Button
            type="submit"
            variant="primary"
            disabledBecause={nothingToWrite && 'Tick each warning first.'}
          >
            {labels && leftOut > 0 ? `${verb} without ${count(leftOut, 'load')}` : `${verb} anyway`}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
