import type { Session } from '@ullage/contract/accounts';
import type { Load, Status } from '@ullage/contract/loads';
import { isOpen, roleToLeave } from '@ullage/dispatch/life-cycle';
import { statusWords } from '@ullage/dispatch/words';
import { Copy, MoveHorizontal, Repeat, UserRound } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import type { Action } from '../../ui/actions.ts';
import { loadBlock } from '../account/session.ts';
import { askForDriver } from '../changes/assign-dialog.tsx';
import { assignMany, moveMany, stepMany } from '../changes/bulk-forms.tsx';
import { takeStep } from '../changes/change-one.ts';
import type { LoadChange } from '../changes/undo.ts';
import { stepLabel } from '../loads/steps.tsx';
import { pickUp } from '../timeline/moving.ts';
import { type BoardFilters, newLoadUrl, select, tick } from './use-board-filters.ts';

/** `offered`: it suits one of the loads in hand, and so gets a button. */
export type LoadAction = Action & { offered: boolean };

const steps: { from: Status; to: Status; done: string; verb?: string; keys?: string[] }[] = [
  { from: 'planned', to: 'dispatched', done: 'dispatched', keys: ['D'] },
  { from: 'dispatched', to: 'loaded', done: 'marked loaded', keys: ['L'] },
  { from: 'loaded', to: 'delivered', done: 'marked delivered', keys: ['Shift+D'] },
  { from: 'delivered', to: 'reconciled', done: 'reconciled', keys: ['Shift+R'] },
  { from: 'planned', to: 'on_hold', done: 'held', keys: ['H'] },
  { from: 'on_hold', to: 'planned', done: 'released', keys: ['Shift+H'] },
  { from: 'dispatched', to: 'planned', done: 'recalled' },
  { from: 'cancelled', to: 'planned', done: 'restored' },
  { from: 'planned', to: 'cancelled', done: 'cancelled', verb: 'Cancel' },
];

/** The loads that were not changed stay selected, for another try. */
async function inBulk(changing: Promise<LoadChange[]>) {
  const made = await changing;
  if (location.pathname === '/')
    tick(
      made.map(({ load }) => load),
      false,
    );
}

/** What can be done with the loads in hand: the selected ones, or else the `one` under the cursor. */
export function loadActions(
  loads: Load[],
  one: Load | undefined,
  session: Session,
  { today, view }: BoardFilters,
): LoadAction[] {
  function when(suits: (load: Load) => boolean, blocked: string | undefined) {
    const offered = loads.some(suits);
    const unsuited = one
      ? `${one.number} is ${statusWords(one.status)}.`
      : 'It suits none of the selected loads.';
    const why = loads.length === 0 ? 'Choose a load first.' : unsuited;
    return { offered, disabledBecause: offered ? blocked : why };
  }

  const stepActions = steps.map(({ from, to, done, verb, keys }): LoadAction => {
    const label = stepLabel(from, to);
    const suits = (load: Load) =>
      load.allowed_transitions.includes(to) && stepLabel(load.status, to) === label;
    // Three steps lead to planned, and releasing the held loads must not recall the dispatched ones.
    const sent = () => (to === 'planned' ? loads.filter(suits) : loads);
    return {
      label: one ? label : verb ? `${verb} loads` : label,
      keys,
      ...when(suits, loadBlock(session, roleToLeave(from))),
      run: () =>
        one ? takeStep(one, one.status, to) : inBulk(stepMany(sent(), to, { verb: verb ?? label, done })),
    };
  });

  async function copy() {
    const { askToCopy } = await import('../bulk/copy-dialog.tsx');
    if (await askToCopy(loads, today)) select([]);
  }
  const blocked = loadBlock(session);
  const whenOpen = when(({ status }) => isOpen(status), blocked);
  const forOne = { offered: false, disabledBecause: !one && 'Put the cursor on a load first.' };
  return [
    ...stepActions,
    {
      label: 'Assign',
      icon: UserRound,
      keys: ['A'],
      ...whenOpen,
      run: () => (one ? askForDriver(one) : inBulk(assignMany(loads))),
    },
    {
      label: 'Move',
      icon: MoveHorizontal,
      keys: ['M'],
      ...whenOpen,
      run: () => (one && view === 'timeline' ? pickUp(one) : inBulk(moveMany(loads))),
    },
    { label: 'Copy to another day', icon: Copy, ...when(() => true, blocked), offered: !one, run: copy },
    {
      label: 'Repeat',
      icon: Repeat,
      keys: ['R'],
      offered: Boolean(one),
      disabledBecause: forOne.disabledBecause || blocked,
      run: () => navigate(newLoadUrl(session, { repeat: one?.id ?? '' })),
    },
    { label: 'Open', keys: ['Enter', 'O'], ...forOne, run: () => navigate(`/loads/${one?.id}`) },
  ];
}
