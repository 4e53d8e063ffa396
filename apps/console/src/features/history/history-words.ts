import { fieldLabel } from '@ullage/contract/findings';
import type { Difference, HistoryEntry, Load, Status, Via } from '@ullage/contract/loads';
import { valuesOf } from '@ullage/dispatch/diff';
import { dayWords, figure, gal } from '@ullage/dispatch/words';

export const viaWords: Record<Via, string> = {
  console: 'in the console',
  api: 'through the API',
  cli: 'on the command line',
  mcp: 'through an agent (MCP)',
};

const onwardWords: Record<Status, string> = {
  planned: 'planned it',
  on_hold: 'put it on hold',
  dispatched: 'dispatched it',
  loaded: 'marked it loaded',
  delivered: 'marked it delivered',
  reconciled: 'reconciled it',
  cancelled: 'cancelled it',
};

const backWords: Record<string, string> = {
  'on_hold planned': 'released it',
  'dispatched planned': 'recalled it',
  'cancelled planned': 'restored it',
  'loaded dispatched': 'took back the loading',
  'delivered loaded': 'took back the delivery',
};

function headlineOf({ action, status, diff }: HistoryEntry): string {
  const changeOf = (ending: string) => diff.find(({ field }) => field.endsWith(ending));
  if (action === 'create') return 'created it';
  if (action === 'transition')
    return backWords[`${changeOf('status')?.from} ${status}`] ?? onwardWords[status];
  if (action === 'record')
    return diff.some(({ from }) => from !== null) ? 'corrected the paperwork' : 'entered paperwork';
  return status === 'loaded' && changeOf('site_id') ? 'diverted it' : 'changed it';
}

/** What each path of a load held at some version: a name where it is an id. */
type Shown = Map<string, unknown>;

const parentOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('.')));

function valueWords(field: string, value: unknown): string {
  if (typeof value === 'number') return `${figure(value)}${field.endsWith('temperature_f') ? ' °F' : ''}`;
  const text = String(value);
  if (/(_at|window_start|window_end)$/.test(field))
    return `${dayWords(text.slice(0, 10))} ${text.slice(11, 16)}`;
  return field === 'notes' ? `“${text}”` : text;
}

function changeWords({ field, from, to, from_name, to_name }: Difference): string {
  const [was, is] = [from_name ?? from, to_name ?? to].map((value) =>
    value === null || value === '' ? undefined : valueWords(field, value),
  );
  const label = fieldLabel(field);
  if (!was) return `${label} ${is}`;
  return is ? `${label} from ${was} to ${is}` : `${label} ${was} removed`;
}

function detailsOf(
  diff: Difference[],
  before: Shown,
  after: Shown,
  productName: (id: string) => string,
): string[] {
  const groups = new Map<string, Difference[]>();
  for (const difference of diff) {
    const { field, from, to } = difference;
    if (field === 'status' || (from ?? '') === (to ?? '')) continue;
    groups.set(parentOf(field), [...(groups.get(parentOf(field)) ?? []), difference]);
  }
  const tankIn = (shown: Shown, line: string) =>
    `${shown.get(`${parentOf(line)}.site_id`)}, tank ${shown.get(`${line}.tank_id`)}`;
  const dropIn = (shown: Shown, line: string) =>
    `${gal(Number(shown.get(`${line}.quantity`)))} of ${shown.get(`${line}.product_id`)} for ${tankIn(shown, line)}`;
  const listed = (changes: Difference[]) => changes.map(changeWords).join(', ');

  return [...groups].flatMap(([path, changes]) => {
    if (path.includes('line_items')) {
      const [was, is] = [before, after].map((shown) => shown.get(`${path}.tank_id`) && dropIn(shown, path));
      if (!was || !is) return was ? `Removed ${was}` : `Added ${is}`;
      const moved = changes.some(({ field }) => field.endsWith('tank_id'));
      return moved ? `${is}, instead of ${was}` : `${tankIn(after, path)}: ${listed(changes)}`;
    }
    if (path.startsWith('assignments')) {
      // Its lines say where it is, and whether it came or went.
      const windows = changes.filter(({ field, to }) => to !== null && !field.endsWith('site_id'));
      return windows.length > 0 ? `${after.get(`${path}.site_id`)}: ${listed(windows)}` : [];
    }
    if (path.startsWith('bol.products')) {
      const id = after.get(`${path}.product_id`) ?? before.get(`${path}.product_id`);
      const figures = changes.filter(({ field }) => !field.endsWith('product_id'));
      return figures.length > 0 ? `${productName(String(id))}: ${listed(figures)}` : [];
    }
    return changes.map((change) => changeWords(change).replace(/^./, (first) => first.toUpperCase()));
  });
}

export type Told = HistoryEntry & { headline: string; details: string[] };

/** A load's history in plain words, the latest first. Each change names sites and tanks as they stood then. */
export function tell(load: Load, entries: HistoryEntry[], productName: (id: string) => string): Told[] {
  let shown: Shown = new Map([...valuesOf(load)].map(([path, [value, name]]) => [path, name ?? value]));
  return entries
    .filter(({ version }) => version <= load.version)
    .toReversed()
    .map((entry) => {
      const after = shown;
      shown = new Map([
        ...after,
        ...entry.diff.map(({ field, from, from_name }) => [field, from_name ?? from] as const),
      ]);
      return {
        ...entry,
        headline: headlineOf(entry),
        details: detailsOf(entry.diff, shown, after, productName),
      };
    });
}
