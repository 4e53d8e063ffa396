import { figure } from '@ullage/dispatch/words';
import { FailureNotice } from '../ui/failure-notice.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Gate } from './use-gate.ts';

/** What the gate has to say: how far a long write has got, that a lost reply is being traced, or a failure. */
export function GateStatus({
  gate,
  onRetry,
}: {
  gate: Pick<Gate, 'phase' | 'failure'>;
  onRetry?: () => void;
}) {
  const { phase, failure } = gate;
  const progress = phase?.progress;
  const bar = progress && <progress aria-label="Progress" value={progress.done} max={progress.total} />;
  if (phase?.name === 'settling') {
    return (
      <Notice title="Checking whether that was saved…">
        <p>The reply did not arrive. Nothing will be saved twice.</p>
        {bar}
      </Notice>
    );
  }
  if (progress)
    return <Notice title={`${figure(progress.done)} of ${figure(progress.total)} done`}>{bar}</Notice>;
  return failure && !phase ? <FailureNotice failure={failure} onRetry={onRetry} /> : null;
}
