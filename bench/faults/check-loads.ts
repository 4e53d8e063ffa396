import type { HistoryEntry, Load, LoadDraft } from '@ullage/contract/loads';
import { transitions } from '@ullage/dispatch/life-cycle';
import type { Told } from './ledger.ts';

export type Stored = Load & { history: HistoryEntry[] };

/** A load as it stood from one entry of its history until the next. */
interface Version {
  load: Stored;
  entry: HistoryEntry;
  told?: Told;
  /** Its tank, gallons and day. */
  drop: string;
  from: number;
  until: number;
}

function dropOf({ assignments: [stop] }: Pick<LoadDraft, 'assignments'>): string {
  const line = stop?.line_items[0];
  return `${line?.tank_id} ${line?.quantity} ${stop?.window_start.slice(0, 10)}`;
}

function versionsOf(load: Stored, told: Map<string, Told>): Version[] {
  let drop = '';
  return load.history.map((entry, index) => {
    const write = told.get(`${entry.request_id} ${entry.action === 'create' ? load.reference : undefined}`);
    if (write?.draft) drop = dropOf(write.draft);
    const until = Date.parse(load.history[index + 1]?.at ?? '') || Infinity;
    return { load, entry, told: write, drop, from: Date.parse(entry.at), until };
  });
}

function* checkWrites(writes: Told[], versions: Version[]): Generator<string> {
  const stored = new Map<Told | undefined, string[]>();
  for (const { load, entry, told } of versions)
    stored.set(told, [...(stored.get(told) ?? []), `${load.id} v${entry.version}`]);
  for (const name of stored.get(undefined) ?? []) yield `nobody sent: ${name}`;
  for (const told of writes) {
    const { tag, written, previewed, heard = [] } = told;
    const [found, promised] = [
      `${stored.get(told) ?? ''}`,
      written ? `${written.id} v${written.version}` : '',
    ];
    if (found !== promised)
      yield `not as told: ${tag} was told [${promised}] after [${heard}], and the store has [${found}]`;
    if (written && previewed && written.version !== previewed + 1)
      yield `lost update: ${tag} wrote over what it had not seen`;
  }
}

function* checkHistory(load: Stored, versions: Version[]): Generator<string> {
  const { number, history } = load;
  if (history.length !== load.version || history.some(({ version }, index) => version !== index + 1))
    yield `missing entry: ${number} is at version ${load.version}, with ${history.length} entries`;
  let before = 'planned' as Load['status'];
  for (const { action, status } of history) {
    if (action === 'transition' ? !transitions[before].includes(status) : status !== before)
      yield `skipped state: ${number} went from ${before} to ${status}`;
    before = status;
  }
  if (before !== load.status || versions.at(-1)?.drop !== dropOf(load))
    yield `lost update: ${number} is not what was last written`;
}

/** Duplicates are worked out here again, from the history alone: it is the warning that racing writers cause. */
function* checkWarnings(versions: Version[]): Generator<string> {
  const live = new Map<string, Version[]>();
  for (const version of versions.filter(({ entry }) => entry.status !== 'cancelled'))
    live.set(version.drop, [...(live.get(version.drop) ?? []), version]);
  const serial = ({ load }: Version) => Number(load.number.slice(2));

  for (const version of versions) {
    const { load, entry, told, drop, from } = version;
    const acknowledged = entry.acknowledged_warnings.map(({ rule }) => rule);
    if (acknowledged.some((rule) => told && !told.accepted.includes(rule)))
      yield `unacknowledged warning: ${load.number} v${entry.version} holds one that its writer did not accept`;
    if (entry.status !== 'planned' || entry.action === 'transition') continue;
    // Within one millisecond, only new loads have a known order: that of their numbers.
    const cameFirst = (other: Version) =>
      other.from < from ||
      (other.from === from && other.entry.version + entry.version === 2 && serial(other) < serial(version));
    const twin = live
      .get(drop)
      ?.find((other) => other.load !== load && cameFirst(other) && other.until > from);
    if (twin && !acknowledged.includes('possible_duplicate'))
      yield `unacknowledged warning: ${load.number} v${entry.version} doubles ${twin.load.number}`;
  }
}

/** Holds the stored loads against what every client was told. */
export function checkLoads(writes: Told[], loads: Stored[]): string[] {
  const told = new Map(writes.map((write) => [`${write.tag} ${write.reference}`, write]));
  const byLoad = loads.map((load) => ({ load, versions: versionsOf(load, told) }));
  const all = byLoad.flatMap(({ versions }) => versions);
  return [
    ...checkWrites(writes, all),
    ...byLoad.flatMap(({ load, versions }) => [...checkHistory(load, versions)]),
    ...checkWarnings(all),
  ];
}
