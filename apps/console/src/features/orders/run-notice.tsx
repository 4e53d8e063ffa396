import type { ErrorBody } from '@ullage/contract/errors';
import type { RunResult } from '@ullage/contract/runs';
import { Link } from 'wouter';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';

/** What became of a message that did not simply turn into a new draft. */
export function RunNotice({ result, onRetry }: { result: RunResult; onRetry: () => void }) {
  const { id, status, error, request_id, repeated } = result.execution;
  if (error && !repeated) {
    const hint = 'The message is kept, and waits for a supervisor under Failed.';
    return (
      <FailureNotice
        failure={{ ...error, kind: 'SERVICE', hint, request_id } as ErrorBody}
        onRetry={onRetry}
      />
    );
  }
  const title = repeated
    ? 'This message was read before, so it makes no second order.'
    : 'This one needs a supervisor.';
  if (status === 'completed') return repeated ? <Notice title={title} /> : null;
  return (
    <Notice
      title={title}
      actions={
        <Link className="button small plain" href={`/reviews/${id}`}>
          Open the review
        </Link>
      }
    />
  );
}
