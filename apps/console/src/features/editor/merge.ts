import { fieldLabel } from '@ullage/contract/findings';
import { dayWords, gal } from '@ullage/dispatch/words';
import { valueAt, withValueAt } from '../loads/paths.ts';
import { readGallons } from '../loads/typed-values.ts';
import { isFilled, type LineForm, type LoadForm, type StopForm, tripFields } from './load-form.ts';

/** A piece of a load that one person can change without touching the others. */
interface Part {
  label: string;
  /** Equal for two forms exactly when they agree on this part. */
  value(form: LoadForm): string;
  words(form: LoadForm): string;
  copy(from: LoadForm, into: LoadForm): LoadForm;
}

export interface Disagreement extends Part {
  changedBy: 'them' | 'me' | 'both';
}

const timeWords = (time: string) =>
  Date.parse(time) ? `${dayWords(time.slice(0, 10))}, ${time.slice(11, 16)}` : time;
const lineValue = ({ tank_id, product_id, quantity, supplier }: LineForm) =>
  JSON.stringify([tank_id, product_id, readGallons(quantity), supplier.trim()]);

function lineWords({ quantity, product_id, supplier }: LineForm, { names }: LoadForm): string {
  const gallons = readGallons(quantity);
  return [typeof gallons === 'number' ? gal(gallons) : gallons, names[product_id], supplier]
    .filter(Boolean)
    .join(' ');
}

function fieldPart(path: string, label: string): Part {
  const isTime = /_(at|start|end)$/.test(path);
  const text = (form: LoadForm) => String(valueAt(form, path));
  return {
    label,
    value: (form) => (isTime ? text(form).slice(0, 16) : text(form).trim()),
    words: (form) =>
      isTime ? timeWords(text(form)) : path.endsWith('_id') ? (form.names[text(form)] ?? '') : text(form),
    copy: (from, into) => withValueAt(into, path, text(from)),
  };
}

function tankPart(stop: number, tank: string, label: string): Part {
  const all = (form: LoadForm) => form.assignments[stop]?.line_items.filter(isFilled) ?? [];
  const own = (form: LoadForm) => all(form).filter(({ tank_id }) => tank_id === tank);
  return {
    label,
    value: (form) => own(form).map(lineValue).join(),
    words: (form) =>
      own(form)
        .map((line) => lineWords(line, form))
        .join(', '),
    copy(from, into) {
      const others = all(into).filter(({ tank_id }) => tank_id !== tank);
      const position = all(into).findIndex(({ tank_id }) => tank_id === tank);
      const lines = others.toSpliced(position < 0 ? others.length : position, 0, ...own(from));
      return withValueAt(into, `assignments[${stop}].line_items`, lines);
    },
  };
}

const stopValue = (stop: StopForm) => [
  stop.site_id,
  stop.window_start.slice(0, 16),
  stop.window_end.slice(0, 16),
  stop.line_items.filter(isFilled).map(lineValue).sort(),
];

/** Once someone has added, removed or moved a stop, stops no longer pair up, and count as one part. */
const allStops: Part = {
  label: 'stops',
  value: ({ assignments }) => JSON.stringify(assignments.map(stopValue)),
  words: (form) =>
    form.assignments
      .map(({ site_id, window_start, window_end, line_items }) => {
        const lines = line_items.filter(isFilled).map((line) => lineWords(line, form));
        return `${form.names[site_id] ?? 'No site'}, ${timeWords(window_start)}–${window_end.slice(11, 16)}: ${lines.join(', ')}`;
      })
      .join('\n'),
  copy: ({ assignments }, into) => ({ ...into, assignments }),
};

function partsOf(forms: [LoadForm, ...LoadForm[]]): Part[] {
  const trip = tripFields.map((field) => fieldPart(field, fieldLabel(field)));
  const routes = new Set(forms.map(({ assignments }) => assignments.map(({ site_id }) => site_id).join()));
  if (routes.size > 1) return [allStops, ...trip];
  const names = Object.assign({}, ...forms.map((form) => form.names));
  const stops = forms[0].assignments.flatMap(({ site_id }, stop) => {
    const tanks = forms.flatMap(
      ({ assignments }) => assignments[stop]?.line_items.map(({ tank_id }) => tank_id) ?? [],
    );
    return [
      ...[...new Set(tanks)].map((tank) =>
        tankPart(stop, tank, `${names[site_id]}, tank ${names[tank] ?? ''}`),
      ),
      fieldPart(`assignments[${stop}].window_start`, `${names[site_id]}, window start`),
      fieldPart(`assignments[${stop}].window_end`, `${names[site_id]}, window end`),
    ];
  });
  return [...stops, ...trip];
}

/** Where two edits of one starting point differ, and whose change each difference is. */
export function disagreements(base: LoadForm, theirs: LoadForm, mine: LoadForm): Disagreement[] {
  return partsOf([base, theirs, mine]).flatMap((part): Disagreement[] => {
    const [was, their, my] = [base, theirs, mine].map(part.value);
    if (their === my) return [];
    return [{ ...part, changedBy: my === was ? 'them' : their === was ? 'me' : 'both' }];
  });
}

export const sameLoad = (one: LoadForm, other: LoadForm): boolean =>
  disagreements(one, one, other).length === 0;

/** Their version, with the given parts as I have them. */
export const merged = (theirs: LoadForm, mine: LoadForm, kept: Part[]): LoadForm =>
  kept.reduce((form, part) => part.copy(mine, form), {
    ...theirs,
    names: { ...mine.names, ...theirs.names },
  });
