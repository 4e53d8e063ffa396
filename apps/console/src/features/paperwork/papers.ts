import type { FieldError, Finding } from '@ullage/contract/findings';
import type { Load, Paperwork } from '@ullage/contract/loads';
import { balancesOf } from '@ullage/dispatch/balance';
import { sumGallons, tenths } from '@ullage/dispatch/gallons';
import { readSiteTime } from '@ullage/dispatch/site-time';
import { isoIn } from '@ullage/dispatch/time';
import { readGallons } from '../loads/typed-values.ts';
import type { Texts } from '../records/use-edits.ts';

export const BOL_NUMBER = 'bol.number';
export const DELIVERED_AT = 'delivered_at';

/** One row of inputs. Its key begins their names, and stays the same when the stops are reordered. */
interface Row {
  key: string;
  product_id: string;
}

export type BolRow = Row & { planned: number; lifted?: NonNullable<Load['bol']>['products'][number] };

export type DropRow = Row &
  Load['assignments'][number]['line_items'][number] & {
    assignment: number;
    line_item: number;
    site_name: string;
  };

/** A product or a tank can come twice, so a key also counts the ones before it. */
const keyed = <Item>(items: Item[], idOf: (item: Item) => string): (Item & { key: string })[] =>
  items.map((item, at) => {
    const earlier = items.slice(0, at).filter((other) => idOf(other) === idOf(item));
    return { ...item, key: `${idOf(item)} ${earlier.length}` };
  });

export const dropRows = ({ assignments }: Load): DropRow[] =>
  keyed(
    assignments.flatMap(({ site_name, line_items }, assignment) =>
      line_items.map((line, line_item) => ({ ...line, assignment, line_item, site_name })),
    ),
    ({ tank_id }) => tank_id,
  );

/** The products on the bill of lading, then any that were planned and are not on it. */
export function bolRows(load: Load): BolRow[] {
  const planned = new Map(balancesOf(load, 0).map((balance) => [balance.product_id, balance.planned]));
  const entered = load.bol?.products ?? [];
  const rows = [
    ...entered.map((lifted) => ({ product_id: lifted.product_id, lifted })),
    ...[...planned.keys()]
      .filter((id) => !entered.some(({ product_id }) => product_id === id))
      .map((product_id) => ({ product_id })),
  ];
  return keyed(
    rows.map((row) => ({ ...row, planned: planned.get(row.product_id) ?? 0 })),
    ({ product_id }) => product_id,
  );
}

const bolFigures = ['gross', 'temperature_f', 'net'] as const;
const dropFigures = ['dropped', 'retained'] as const;

export const readingName = ({ tank_id }: DropRow): string => `${tank_id}.volume`;
export const zoneOf = ({ assignments }: Load): string => assignments[0]?.timezone ?? 'UTC';

/** The text of every input, as the load has it stored. */
export function textsOf(load: Load): Texts {
  const values = [
    [BOL_NUMBER, load.bol?.number],
    [DELIVERED_AT, load.delivered_at?.slice(0, 16)],
    ...bolRows(load).flatMap(({ key, lifted }) =>
      bolFigures.map((name) => [`${key}.${name}`, lifted?.[name]]),
    ),
    ...dropRows(load).flatMap((row) => [
      ...dropFigures.map((name) => [`${row.key}.${name}`, row[name]]),
      [readingName(row), row.reading],
    ]),
  ];
  return Object.fromEntries(values.map(([name, value]) => [name, String(value ?? '')]));
}

export interface Papers {
  /** What is sent. It may well be incomplete: the rules say how. */
  paperwork: Paperwork;
  /** A delivery time that the clocks skip or repeat, which cannot be sent. */
  timeError?: FieldError;
  /** A finding about what is sent, at its input. */
  locate<Found extends Finding>(finding: Found): Found;
}

/** What was typed, as paperwork. Only the parts that differ from the stored load are in it. */
export function papersOf(load: Load, typed: Texts): Papers {
  const stored = textsOf(load);
  const texts = { ...stored, ...typed };
  const differs = (name: string) => texts[name] !== stored[name];
  const namesOf = ({ key }: Row, figures: readonly string[]) => figures.map((name) => `${key}.${name}`);
  const read = ({ key }: Row, figures: readonly string[]) =>
    Object.fromEntries(figures.map((name) => [name, readGallons(texts[`${key}.${name}`] ?? '')]));

  const products = bolRows(load);
  const filled = products.filter((row) => namesOf(row, bolFigures).some((name) => texts[name]?.trim()));
  const lifted = filled.length > 0 ? filled : products;
  const hasBol = [BOL_NUMBER, ...products.flatMap((row) => namesOf(row, bolFigures))].some(differs);
  const drops = dropRows(load).filter((row) => namesOf(row, dropFigures).some(differs));
  const readings = dropRows(load).filter((row) => differs(readingName(row)));
  const written = differs(DELIVERED_AT) && texts[DELIVERED_AT];
  const at = written ? readSiteTime(written, zoneOf(load), DELIVERED_AT) : undefined;

  const paperwork = {
    ...(hasBol && {
      bol: {
        number: texts[BOL_NUMBER],
        products: lifted.map((row) => ({ product_id: row.product_id, ...read(row, bolFigures) })),
      },
    }),
    ...(drops.length > 0 && {
      drops: drops.map((row) => ({
        assignment: row.assignment,
        line_item: row.line_item,
        ...read(row, dropFigures),
      })),
    }),
    ...(readings.length > 0 && {
      readings: readings.map((row) => ({
        tank_id: row.tank_id,
        volume: readGallons(texts[readingName(row)] ?? ''),
      })),
    }),
    ...(typeof at === 'number' && { delivered_at: isoIn(at, zoneOf(load)) }),
  } as Paperwork;

  const inputOf = (field: string) =>
    field
      .replace(/^bol\.products\[(\d+)\]/, (whole, index) => lifted[index]?.key ?? whole)
      .replace(/^drops\[(\d+)\]/, (whole, index) => drops[index]?.key ?? whole)
      .replace(/^readings\[(\d+)\]/, (whole, index) => readings[index]?.tank_id ?? whole);
  return {
    paperwork,
    timeError: typeof at === 'object' ? at : undefined,
    locate: (finding) => ({ ...finding, field: inputOf(finding.field) }),
  };
}

/** Anything but the bill of lading says that the load was delivered. */
export const tellsOfDelivery = ({ bol: _, ...rest }: Paperwork): boolean => Object.keys(rest).length > 0;

/** The figure in an input, if it holds one. */
export function numberIn(text = ''): number | undefined {
  const value = readGallons(text);
  return typeof value === 'number' ? value : undefined;
}

/**
 * The blank drops, for a truck that came back with only what is marked as retained. A product's only tank gets
 * what was lifted. Among several tanks, only the plan says how it was shared.
 */
export function dropsInFull(load: Load, values: Texts): Texts {
  const rows = dropRows(load);
  const drops = rows
    .filter(({ key }) => !values[`${key}.dropped`])
    .map(({ key, product_id, quantity }) => {
      const isOfProduct = (row: Row) => row.product_id === product_id;
      const lifted = sumGallons(
        bolRows(load).filter(isOfProduct),
        (row) => numberIn(values[`${row.key}.gross`]) ?? 0,
      );
      const onBoard = (rows.filter(isOfProduct).length === 1 && lifted) || quantity;
      const dropped = tenths(onBoard - (numberIn(values[`${key}.retained`]) ?? 0));
      return [`${key}.dropped`, String(Math.max(0, dropped))];
    });
  return Object.fromEntries(drops);
}
