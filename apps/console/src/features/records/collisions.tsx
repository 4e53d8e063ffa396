import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import type { Edits, Texts } from './use-edits.ts';
import './versions.css';

interface CollisionsProps {
  edits: Edits;
  stored: Texts;
  labelOf: (name: string) => string;
  wordsOf?: (name: string, text: string) => ReactNode;
}

export const UNDECIDED = 'Choose theirs or yours wherever you both made a change.';

/** Their value beside mine, wherever we both changed the same input. */
export function Collisions({ edits, stored, labelOf, wordsOf = (_, text) => text }: CollisionsProps) {
  const names = edits.collisions();
  if (names.length === 0) return null;
  const choice = (name: string, text: string | undefined, label: string, choose: (name: string) => void) => (
    <td>
      <div className="row">
        {text ? wordsOf(name, text) : 'None'}
        <Button small className="push" onClick={() => choose(name)}>
          {label}
        </Button>
      </div>
    </td>
  );
  return (
    <Notice tone="warning" aria-label="Conflict" title="Someone changed this while you were editing it.">
      <p>Nothing was overwritten. Choose which to keep.</p>
      <table className="table card versions" aria-label="Two versions">
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">{labelOf(name)}</th>
              {choice(name, stored[name], 'Keep theirs', edits.takeTheirs)}
              {choice(name, edits.values[name], 'Keep yours', edits.keepMine)}
            </tr>
          ))}
        </tbody>
      </table>
    </Notice>
  );
}
