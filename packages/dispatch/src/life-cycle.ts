import type { Role } from '@ullage/contract/accounts';
import type { Change, Load, LoadDraft, Status } from '@ullage/contract/loads';

export const transitions: Record<Status, Status[]> = {
  planned: ['dispatched', 'on_hold', 'cancelled'],
  on_hold: ['planned', 'cancelled'],
  dispatched: ['loaded', 'planned', 'cancelled'],
  loaded: ['delivered', 'dispatched'],
  delivered: ['reconciled', 'loaded'],
  reconciled: [],
  cancelled: ['planned'],
};

/** The statuses of a load that has yet to be dropped. Only these can be edited. */
export const openStatuses: Status[] = ['planned', 'on_hold', 'dispatched', 'loaded'];

export const isOpen = (status: Status): boolean => openStatuses.includes(status);

/** Taking back a loading or a delivery denies something that was reported, so it needs a reason. */
export const needsReason = (from: Status, to: Status): boolean =>
  (from === 'loaded' && to === 'dispatched') || (from === 'delivered' && to === 'loaded');

export const roleToLeave = (from: Status): Role => (from === 'delivered' ? 'supervisor' : 'dispatcher');

export function statusAllows(status: Status, change: Change): boolean {
  if (change.action === 'transition') return transitions[status].includes(change.to);
  return change.action === 'edit' ? isOpen(status) : status === 'loaded' || status === 'delivered';
}

/** The part of a stored load that an edit writes. */
export const draftOf = (load: Load): LoadDraft => ({
  reference: load.reference,
  notes: load.notes,
  start_at: load.start_at,
  terminal_id: load.terminal_id,
  driver_id: load.driver_id,
  tractor_id: load.tractor_id,
  trailer_id: load.trailer_id,
  assignments: load.assignments.map(({ site_id, window_start, window_end, line_items }) => ({
    site_id,
    window_start,
    window_end,
    line_items: line_items.map(({ tank_id, product_id, quantity, supplier }) => ({
      tank_id,
      product_id,
      quantity,
      ...(supplier && { supplier }),
    })),
  })),
});
