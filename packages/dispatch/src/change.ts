import { roleAllows, type Session } from '@ullage/contract/accounts';
import { refusal, type UllageError } from '@ullage/contract/errors';
import { type FieldError, type Finding, fieldLabel, sortFindings } from '@ullage/contract/findings';
import type { Change, ConflictExtra, Load } from '@ullage/contract/loads';
import { balancesOf } from './balance.ts';
import type { Catalog } from './catalog.ts';
import { sumGallons } from './gallons.ts';
import { type Judgement, type PlanOptions, type Proposal, proposeLoad } from './judge.ts';
import { draftOf, needsReason, roleToLeave, statusAllows } from './life-cycle.ts';
import { checkPaperwork, checkReconciling, withPaperwork } from './paperwork.ts';
import type { Plan } from './plan.ts';
import { standing } from './render.ts';
import { deliveryRules } from './rules.ts';
import { gal, statusWords } from './words.ts';

function conflict(load: Load, change: Change): UllageError {
  const { number, status, allowed_transitions, status_set_by, status_set_at } = load;
  const extra: ConflictExtra = { status, allowed_transitions, status_set_by, status_set_at };
  const refused =
    change.action === 'transition'
      ? `be ${change.to === 'on_hold' ? 'put on hold' : change.to}`
      : { edit: 'be edited', record: 'take paperwork' }[change.action];
  const again = change.action === 'transition' && change.to === status;
  const message = again
    ? `${number} is already ${statusWords(status)}.`
    : `${number} is ${statusWords(status)}, so it cannot ${refused}.`;
  return refusal('CONFLICT_STATE', message, {
    field: change.action === 'transition' ? 'to' : 'action',
    hint:
      allowed_transitions.length > 0
        ? 'Choose one of the allowed transitions.'
        : 'Nothing more can be done to it.',
    extra,
  });
}

/** Refuses a change that the load's status, its version or the caller's role rules out. */
export function admitChange(
  load: Load,
  change: Change,
  role: Session['role'],
  version = change.version,
): void {
  if (!statusAllows(load.status, change)) throw conflict(load, change);
  if (change.action === 'transition' && !roleAllows(role, roleToLeave(load.status))) {
    throw refusal('FORBIDDEN', `Only a supervisor or an admin may reconcile or take back a delivery.`, {
      extra: { role: roleToLeave(load.status) },
    });
  }
  if (version !== undefined && version !== load.version) {
    throw refusal(
      'STALE_VERSION',
      `Someone changed ${load.number} first. It is now at version ${load.version}.`,
      {
        field: 'version',
        hint: 'Apply your change to extra.current, and preview again.',
        extra: { current: load },
      },
    );
  }
}

const readyToGo = (draft: unknown): FieldError[] =>
  ['terminal_id', 'driver_id', 'trailer_id']
    .filter((field) => !(draft as Record<string, unknown>)[field])
    .map((field) => ({
      kind: 'MISSING_FIELD',
      field,
      rule: 'needed_to_dispatch',
      message: `A dispatched load needs a ${fieldLabel(field)}.`,
    }));

/** Once the fuel is lifted, only the driver, the tractor and the stops can change, within what is on board. */
function withinWhatIsLoaded(load: Load, plan: Plan): FieldError[] {
  const unchanged = {
    reference: plan.reference === load.reference,
    notes: plan.notes === load.notes,
    start_at: plan.startAt === Date.parse(load.start_at ?? ''),
    terminal_id: plan.terminal?.id === load.terminal_id,
    trailer_id: plan.trailer?.id === load.trailer_id,
  };
  const errors = Object.entries(unchanged).flatMap(([field, same]): FieldError[] => {
    const message = `${load.number} is loaded, so its ${fieldLabel(field)} cannot change.`;
    const fix = { label: 'Put it back', field, value: load[field as keyof typeof unchanged] };
    return same ? [] : [{ kind: 'VALIDATION', field, rule: 'already_loaded', message, fix }];
  });
  const balances = balancesOf(load, 0);
  for (const { path, product } of new Map(plan.lines.map((line) => [line.product, line])).values()) {
    const { planned = 0, lifted = 0 } = balances.find(({ product_id }) => product_id === product.id) ?? {};
    const max = Math.max(planned, lifted);
    const wanted = sumGallons(plan.lines, (line) => (line.product === product ? line.quantity : 0));
    if (wanted <= max) continue;
    const message = `The truck has ${gal(max)} of ${product.name} on board, not ${gal(wanted)}.`;
    errors.push({
      kind: 'OUT_OF_RANGE',
      field: `${path}.quantity`,
      rule: 'not_on_board',
      message,
      extra: { min: 0, max },
    });
  }
  return errors;
}

/** The draft to judge, where the change calls for the planning rules. */
function replanning(load: Load, change: Change): [unknown, PlanOptions] | undefined {
  const to = change.action === 'transition' ? change.to : load.status;
  const draft = change.action === 'edit' ? change.load : draftOf(load);
  if (change.action === 'edit' && to === 'loaded') {
    return [
      draft,
      { rules: deliveryRules, further: (plan) => [...readyToGo(draft), ...withinWhatIsLoaded(load, plan)] },
    ];
  }
  if (to === 'dispatched' && load.status !== 'loaded')
    return [draft, { dispatched: true, further: () => readyToGo(draft) }];
  return change.action === 'edit' || load.status === 'cancelled' ? [draft, {}] : undefined;
}

/** Judges a change that `admitChange` has let through. */
export function proposeChange(
  load: Load,
  change: Change,
  by: string,
  catalog: Catalog,
  now: number,
): Proposal<Load> {
  let next: Load = { ...load, version: load.version + 1 };
  const own: Finding[] = [];
  if (change.action === 'transition') {
    next = { ...next, ...standing(change.to, by, now) };
    if (needsReason(load.status, change.to) && !change.reason?.trim()) {
      own.push({
        kind: 'MISSING_FIELD',
        field: 'reason',
        rule: 'required',
        message: 'Say why it goes back.',
      });
    }
  }
  if (change.action !== 'edit') {
    own.push(...checkPaperwork(next, change, catalog, now));
    next = withPaperwork(next, change, now);
    if (next.status === 'reconciled') own.push(...checkReconciling(next, catalog));
  }

  const [draft, options] = replanning(load, change) ?? [];
  const planning = options && proposeLoad(draft, catalog, now, { ...options, stored: load });
  return {
    needs: planning?.needs ?? [],
    judge(schedule): Judgement<Load> {
      const { errors = [], warnings = [], content } = planning?.judge(schedule) ?? {};
      const findings = sortFindings([...own, ...errors, ...warnings]);
      return findings.errors.length > 0 ? findings : { ...findings, content: { ...next, ...content } };
    },
  };
}
