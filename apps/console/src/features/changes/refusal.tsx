import type { ConflictExtra } from '@ullage/contract/loads';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { fieldErrorsOf, recoveryFor } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ConflictPanel } from '../loads/conflict-panel.tsx';
import { askForDriver } from './assign-dialog.tsx';
import { refused, takeStep } from './change-one.ts';

const dismiss = () => refused.set(undefined);

function Reason({ load, failure, retry }: NonNullable<ReturnType<typeof refused.get>>) {
  const recovery = recoveryFor(failure);
  if (recovery === 'choose_step') {
    return (
      <ConflictPanel
        message={failure.message}
        now={failure.extra as ConflictExtra}
        busy={false}
        onStep={(from, to) => takeStep(load, from, to)}
        onDismiss={dismiss}
      />
    );
  }
  const errors = fieldErrorsOf(failure);
  if (errors.length === 0 && recovery !== 'merge') return <FailureNotice failure={failure} onRetry={retry} />;
  const messages = errors.map(({ message }) => message).join(' ');
  return (
    <Notice
      tone="danger"
      title={`${load.number} is not changed.`}
      actions={
        <>
          {errors.some(({ rule }) => rule === 'needed_to_dispatch') && load.status === 'planned' && (
            <Button small onClick={() => askForDriver(load)}>
              Choose a driver
            </Button>
          )}
          <Link className="button plain small" href={`/loads/${load.id}`}>
            Open {load.number}
          </Link>
          <Button small variant="ghost" onClick={dismiss}>
            Leave it
          </Button>
        </>
      }
    >
      <p>{messages || 'Someone else changed it first. The board shows it as it is now.'}</p>
    </Notice>
  );
}

/** Why the last change from the board was not made, and what can be done instead. */
export function Refusal() {
  const last = refused.useValue();
  useEffect(() => dismiss, []);
  return last && <Reason {...last} />;
}
