import { replaceEqualDeep } from '@tanstack/react-query';
import type { Load } from '@ullage/contract/loads';
import { dayOf } from './load-words.ts';

/** A load keeps its version when a record that it shows is renamed, so the same version may still be news. */
export const newer = (known: Load | undefined, arrived: Load): Load =>
  known && known.version > arrived.version ? known : replaceEqualDeep(known, arrived);

const opening = (load: Load) => Date.parse(load.assignments[0]?.window_start ?? '');
const serial = ({ number }: Load) => Number(number.slice(2));

/** A day's loads after some changes, in the server's order. What did not change keeps its identity. */
export function patchDay(loads: Load[], day: string, changed: Load[]): Load[] {
  const byId = new Map(loads.map((load) => [load.id, load]));
  let [touched, reordered] = [false, false];
  for (const load of changed) {
    const known = byId.get(load.id);
    if (newer(known, load) === known || (!known && dayOf(load) !== day)) continue;
    byId.set(load.id, load);
    touched = true;
    reordered ||= !known || opening(known) !== opening(load);
  }
  if (!touched) return loads;
  const next = [...byId.values()].filter((load) => dayOf(load) === day);
  return reordered ? next.sort((a, b) => opening(a) - opening(b) || serial(a) - serial(b)) : next;
}
