import type { Finding } from '@ullage/contract/findings';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import type { Tank } from '@ullage/contract/records';
import type { PartialDraft } from '@ullage/contract/runs';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { HOUR, isoIn } from '@ullage/dispatch/time';
import { readGallons } from '../loads/typed-values.ts';

export interface LineForm {
  tank_id: string;
  product_id: string;
  quantity: string;
  supplier: string;
}

export interface StopForm {
  site_id: string;
  window_start: string;
  window_end: string;
  line_items: LineForm[];
}

export const tripFields = [
  'terminal_id',
  'driver_id',
  'tractor_id',
  'trailer_id',
  'start_at',
  'reference',
  'notes',
] as const;

/** A load as it is being typed: all text, with a line for every tank at each site, filled or not. */
export type LoadForm = Record<(typeof tripFields)[number], string> & {
  assignments: StopForm[];
  /** What each id was called when it was chosen. */
  names: Record<string, string>;
};

export type DeliveryWindow = Pick<StopForm, 'window_start' | 'window_end'>;

/** Six hours from the first full hour that a truck could make. */
export function usualWindow(now: number, zone: string): DeliveryWindow {
  const start = (Math.ceil(now / HOUR) + 1) * HOUR;
  return { window_start: isoIn(start, zone), window_end: isoIn(start + 6 * HOUR, zone) };
}

const tripOf = <Value>(read: (field: (typeof tripFields)[number]) => Value) =>
  Object.fromEntries(tripFields.map((field) => [field, read(field)])) as Record<
    (typeof tripFields)[number],
    Value
  >;

export function formOfDraft(draft: PartialDraft | LoadDraft, usual: DeliveryWindow): LoadForm {
  const stops: PartialDraft['assignments'] =
    draft.assignments.length > 0 ? draft.assignments : [{ line_items: [] }];
  return {
    ...tripOf((field) => draft[field] ?? ''),
    assignments: stops.map(({ site_id = '', window_start = '', window_end = '', line_items }) => ({
      site_id,
      ...(window_start || window_end ? { window_start, window_end } : usual),
      line_items: line_items.map(({ tank_id = '', product_id = '', quantity, supplier }) => ({
        tank_id,
        product_id,
        quantity: String(quantity ?? ''),
        supplier: supplier ?? '',
      })),
    })),
    names: {},
  };
}

export function formOfLoad(load: Load): LoadForm {
  const named = [
    [load.terminal_id, load.terminal_name],
    [load.driver_id, load.driver_name],
    [load.tractor_id, load.tractor_code],
    [load.trailer_id, load.trailer_code],
    ...load.assignments.flatMap(({ site_id, site_name, line_items }) => [
      [site_id, site_name],
      ...line_items.map(({ tank_id, tank_code }) => [tank_id, tank_code]),
      ...line_items.map(({ product_id, product_name }) => [product_id, product_name]),
    ]),
  ];
  return {
    ...formOfDraft(draftOf(load), { window_start: '', window_end: '' }),
    names: Object.fromEntries(named.filter(([id]) => id)),
  };
}

export const isFilled = ({ quantity }: LineForm): boolean => quantity.trim() !== '';

/** Adds a blank line for each tank that has none. Gallons without a tank go to the only one that holds their product. */
export function withTankLines(stop: StopForm, tanks: Tank[]): StopForm {
  const lines = stop.line_items.map((line) => {
    const holders = tanks.filter(({ product_id }) => product_id === line.product_id);
    const tank =
      tanks.find(({ id }) => id === line.tank_id) ?? (!line.tank_id && holders.length === 1 && holders[0]);
    return tank ? { ...line, tank_id: tank.id, product_id: line.product_id || tank.product_id } : line;
  });
  const blanks = tanks
    .filter(({ id }) => !lines.some(({ tank_id }) => tank_id === id))
    .map(({ id, product_id }) => ({ tank_id: id, product_id, quantity: '', supplier: '' }));
  return { ...stop, line_items: [...lines, ...blanks] };
}

/** The stop at another site. The gallons typed so far come along. */
export const atSite = (stop: StopForm, site_id: string): StopForm =>
  site_id === stop.site_id
    ? stop
    : {
        ...stop,
        site_id,
        line_items: stop.line_items.filter(isFilled).map((line) => ({ ...line, tank_id: '' })),
      };

/** Blank lines are not sent. Where all are blank the first is, so that its gallons are asked for. */
function sentLines({ line_items }: StopForm): LineForm[] {
  const filled = line_items.filter(isFilled);
  return filled.length > 0 ? filled : line_items.slice(0, 1);
}

/** What is sent to be judged. It may well be incomplete: the rules say how. */
export const toDraft = (form: LoadForm): LoadDraft =>
  ({
    ...tripOf((field) => (field === 'notes' ? form.notes : form[field].trim()) || null),
    assignments: form.assignments.map((stop) => ({
      ...stop,
      line_items: sentLines(stop).map(({ quantity, supplier, ...line }) => ({
        ...line,
        quantity: readGallons(quantity),
        supplier: supplier.trim() || undefined,
      })),
    })),
  }) as LoadDraft;

/** A finding about the draft that a form gave, with its paths turned into that form's. */
export function locate<Found extends Finding>(finding: Found, form: LoadForm): Found {
  const inForm = (path: string) =>
    path.replace(/^assignments\[(\d+)\]\.line_items\[(\d+)\]/, (whole, stopIndex, lineIndex) => {
      const stop = form.assignments[stopIndex];
      const line = stop && sentLines(stop)[lineIndex];
      return line ? `assignments[${stopIndex}].line_items[${stop.line_items.indexOf(line)}]` : whole;
    });
  const { field, fix } = finding;
  return { ...finding, field: inForm(field), fix: fix && { ...fix, field: inForm(fix.field) } };
}
