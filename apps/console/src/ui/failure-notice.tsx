import type { ErrorBody, ErrorKind } from '@ullage/contract/errors';
import { RotateCw } from 'lucide-react';
import type { ComponentProps } from 'react';
import { type Recovery, recoveryFor } from '../api/recovery.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

const tones: Record<Recovery, ComponentProps<typeof Notice>['tone']> = {
  mend: 'danger',
  pick_again: 'danger',
  choose_step: 'warning',
  merge: 'warning',
  check_again: 'warning',
  declined: 'info',
  blocked: 'warning',
  sign_in: 'danger',
  settle: 'warning',
  retry: 'danger',
  report: 'danger',
};

/** The server's hints for these speak to a script. A person needs to know whom to ask. */
const whoCanLift: Partial<Record<ErrorKind, string>> = {
  FORBIDDEN: 'An admin of your organization can change your role.',
  NOT_ENABLED: 'Whoever runs this server can add your organization to ULLAGE_ALLOWED_ORGS.',
  AUTH_AMBIGUOUS:
    'A proxy or a browser extension is adding credentials to your requests. Whoever manages it can remove them.',
};

/** Any failure: what happened, what to do next, and Retry only where that is safe. */
export function FailureNotice({ failure, onRetry }: { failure: ErrorBody; onRetry?: () => void }) {
  const recovery = recoveryFor(failure);
  if (recovery === 'declined') {
    const feedback = failure.extra?.feedback;
    return (
      <Notice tone={tones.declined} title="Declined, so nothing was saved.">
        {typeof feedback === 'string' && feedback && <p>Reason: {feedback}</p>}
      </Notice>
    );
  }
  const hint = whoCanLift[failure.kind] ?? failure.hint;
  return (
    <Notice
      tone={tones[recovery]}
      title={failure.message}
      actions={
        recovery === 'retry' &&
        onRetry && (
          <Button small icon={RotateCw} onClick={() => onRetry()}>
            Retry
          </Button>
        )
      }
    >
      {hint && <p>{hint}</p>}
      {failure.kind === 'SERVICE' && failure.request_id && (
        <p>
          Request id <code className="select-all">{failure.request_id}</code>
        </p>
      )}
    </Notice>
  );
}
