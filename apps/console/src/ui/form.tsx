import type { FieldError } from '@ullage/contract/findings';
import type { ReactNode } from 'react';
import { failureOf, fieldErrorsOf } from '../api/recovery.ts';
import { FailureNotice } from './failure-notice.tsx';
import { ErrorSummary, FindingsContext, type Fix, withLive } from './findings.tsx';

interface FormProps {
  /** What `useMutation` returned. */
  mutation: { error: unknown; isPending: boolean; submittedAt: number };
  /** Gets the text of each named input, for forms that keep no state of their own. */
  onSubmit: (values: Record<string, string>) => void;
  onFix?: (fix: Fix) => void;
  /** Drops the errors of the last attempt that no longer stand, and gives the rest the names of their inputs. */
  locate?: (errors: FieldError[]) => FieldError[];
  /** Errors found before saving. They show under their inputs only. */
  live?: FieldError[];
  children: ReactNode;
}

/** A form for a write that needs no confirm token. Its errors go under their inputs and in a summary. */
export function Form({ mutation, onSubmit, onFix, locate, live = [], children }: FormProps) {
  const failure = mutation.error ? failureOf(mutation.error) : undefined;
  const refused = fieldErrorsOf(failure);
  const errors = locate?.(refused) ?? refused;
  const findings = withLive(errors, live);
  return (
    <form
      className="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (mutation.isPending) return;
        onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
      }}
    >
      <ErrorSummary key={mutation.submittedAt} errors={errors} />
      {failure && refused.length === 0 && <FailureNotice failure={failure} />}
      <FindingsContext value={{ findings, onFix }}>{children}</FindingsContext>
    </form>
  );
}
