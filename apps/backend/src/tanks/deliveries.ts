import { type Load, lineItemsOf } from '@ullage/contract/loads';
import { tenths } from '@ullage/dispatch/gallons';
import { deletes } from '../store/deletes.ts';
import type { Tables } from '../store/tables.ts';
import type { Write } from '../write.ts';

function deliveriesOf(load: Load): Tables['deliveries'][] {
  const { id: load_id, delivered_at } = load;
  if (!delivered_at) return [];
  const byTank = new Map<string, number>();
  for (const { tank_id, quantity, dropped } of lineItemsOf(load)) {
    byTank.set(tank_id, tenths((byTank.get(tank_id) ?? 0) + (dropped ?? quantity)));
  }
  return [...byTank].map(([tank_id, gallons]) => ({
    tank_id,
    at: Date.parse(delivered_at),
    load_id,
    gallons,
  }));
}

/** Stores what some loads delivered, in place of what they had before. Answers the tanks concerned. */
export function saveDeliveries({ store, send }: Write, loads: Load[], replaced: Load[]): string[] {
  const [old, fresh] = [replaced.flatMap(deliveriesOf), loads.flatMap(deliveriesOf)];
  const keys = old.map(({ tank_id, at, load_id }) => ({ tank_id, at, load_id }));
  send(deletes(store, 'deliveries', keys));
  send(store.inserts('deliveries', fresh));
  return [...old, ...fresh].map(({ tank_id }) => tank_id);
}
