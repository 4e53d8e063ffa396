import { useId } from 'react';
import { describedBy, Messages, useFindingsAt } from '../../ui/findings.tsx';
import type { Texts } from '../records/use-edits.ts';

interface Figure {
  name: string;
  label: string;
  /** Shown in grey while the input is blank. */
  hint?: string;
}

/** What every part of the paperwork is given. */
export interface Typing {
  values: Texts;
  type(texts: Texts): void;
}

function FigureInput({ name, label, hint, values, type }: Figure & Typing) {
  const id = useId();
  const findings = useFindingsAt(name);
  return (
    <>
      <input
        className="input number"
        inputMode="decimal"
        autoComplete="off"
        name={name}
        aria-label={label}
        placeholder={hint}
        value={values[name] ?? ''}
        onChange={({ target }) => type({ [name]: target.value })}
        onFocus={({ target }) => target.select()}
        {...describedBy(id, findings)}
      />
      <Messages id={id} findings={findings} />
    </>
  );
}

interface FigureRowProps extends Typing {
  title: string;
  detail: string;
  figures: Figure[];
}

export function FigureRow({ title, detail, figures, ...typing }: FigureRowProps) {
  return (
    <div className="input-row figure-row">
      <div className="two-lines">
        <strong>{title}</strong>
        <span>{detail}</span>
      </div>
      {figures.map((figure) => (
        <FigureInput key={figure.name} {...figure} {...typing} />
      ))}
    </div>
  );
}

export function FigureHeadings({ words }: { words: string[] }) {
  return (
    <div className="input-row figure-row heading" aria-hidden>
      {words.map((word) => (
        <span key={word}>{word}</span>
      ))}
    </div>
  );
}
