import { type FieldError, type Finding, isError } from '@ullage/contract/findings';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { createContext, use } from 'react';
import { Button } from './button.tsx';
import { focusedOnShow, Notice } from './notice.tsx';

export type Fix = NonNullable<Finding['fix']>;

/** Every field below shows the findings whose `field` is its `name`. */
export const FindingsContext = createContext<{ findings: Finding[]; onFix?: (fix: Fix) => void }>({
  findings: [],
});

export const useFindingsAt = (name: string): Finding[] =>
  use(FindingsContext).findings.filter(({ field }) => field === name);

/** What makes an input tell its findings, which `Messages` shows under that id. */
export const describedBy = (id: string, findings: Finding[]) => ({
  'aria-invalid': findings.some(isError) || undefined,
  'aria-describedby': findings.length > 0 ? id : undefined,
  'data-warned': findings.length > 0 || undefined,
});

export function focusField(name: string): boolean {
  const input = [...document.getElementsByName(name)].at(-1);
  input?.focus();
  return input !== undefined;
}

export function Messages({ id, findings }: { id?: string; findings: Finding[] }) {
  const { onFix } = use(FindingsContext);
  if (findings.length === 0) return null;
  const fixes = new Map(findings.flatMap(({ fix }) => (fix ? [[fix.label, fix]] : [])));
  return (
    <div className="messages">
      <div id={id} aria-live="polite">
        {findings.map((finding) => (
          <p key={finding.rule + finding.message} className={isError(finding) ? 'danger' : 'warning'}>
            {isError(finding) ? <CircleAlert /> : <TriangleAlert />}
            {finding.message}
          </p>
        ))}
      </div>
      {onFix &&
        [...fixes.values()].map((fix) => (
          <Button
            key={fix.label}
            small
            onClick={() => {
              // The button is about to go, and focus must not go with it.
              focusField(fix.field);
              onFix(fix);
            }}
          >
            {fix.label}
          </Button>
        ))}
    </div>
  );
}

/** Takes focus when it appears, and links to each input in error. Give it a new `key` at each attempt. */
export function ErrorSummary({ errors }: { errors: FieldError[] }) {
  if (errors.length === 0) return null;
  return (
    <Notice
      tone="danger"
      aria-label="Errors"
      title={errors.length === 1 ? 'One thing to mend first' : `${errors.length} things to mend first`}
      {...focusedOnShow}
    >
      <ul>
        {errors.map(({ field, rule, message }) => (
          <li key={field + rule + message}>
            {document.getElementsByName(field).length === 0 ? (
              message
            ) : (
              <a
                href={`#${field}`}
                onClick={(event) => {
                  event.preventDefault();
                  focusField(field);
                }}
              >
                {message}
              </a>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** What refused the last attempt, and what has been found since at other fields. */
export const withLive = (refused: Finding[], live: Finding[]): Finding[] => [
  ...refused,
  ...live.filter(({ field }) => !refused.some((error) => error.field === field)),
];
