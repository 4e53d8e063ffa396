import type { Load, Status } from '@ullage/contract/loads';
import { roleToLeave } from '@ullage/dispatch/life-cycle';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { stepLabel } from './steps.tsx';

interface StepButtonsProps {
  load: Pick<Load, 'status' | 'allowed_transitions' | 'gallons_assumed'>;
  busy: boolean;
  /** Something else on the screen is the main action. */
  quiet?: boolean;
  onStep: (from: Status, to: Status) => void;
}

/** A button for each step that the load's status allows. The usual next step comes last and stands out. */
export function StepButtons({ load, busy, quiet, onStep }: StepButtonsProps) {
  const { status, allowed_transitions: allowed } = load;
  const blocked = loadBlock(useSession(), roleToLeave(status));
  const [clicked, setClicked] = useState<Status>();
  const assumed = load.gallons_assumed && 'Enter the bill of lading and the gallons dropped first.';

  return allowed.toReversed().map((to) => (
    <Button
      // The next step keeps one button, and with it the focus, from planned to delivered.
      key={to === allowed[0] ? 'next' : to}
      variant={to === allowed[0] && !quiet ? 'primary' : 'plain'}
      pending={busy && clicked === to}
      disabledBecause={blocked ?? (to === 'reconciled' && assumed)}
      // A double click or a held key must not also take the step after this one.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={({ detail: clicks }) => {
        if (busy || clicks > 1) return;
        setClicked(to);
        onStep(status, to);
      }}
    >
      {stepLabel(status, to)}
    </Button>
  ));
}
