import type { Family } from '@ullage/contract/records';
import { fold } from '@ullage/dispatch/words';
import type { Directory } from './directory.ts';
import { readNumber, type Unit } from './numbers.ts';
import type { Row } from './row.ts';
import { Unreadable } from './unreadable.ts';
import { splitRange } from './windows.ts';

type ValueReader = (row: Row, field: string, directory: Directory) => unknown;

const wordOf = (text: string) => fold(text).replace(/\.$/, '');

/** A reader for one of a few words. Each value lists the words that mean it. */
const oneOf =
  <Value>(what: string, words: [Value, RegExp][]) =>
  (text: string): Value => {
    const found = words.find(([, pattern]) => pattern.test(wordOf(text)));
    if (!found) throw new Unreadable('invalid_format', `is not ${what}`);
    return found[0];
  };

const flagOf = oneOf('yes or no', [
  [true, /^(y|yes|true|t|1|1\.0|x|✓|✔)$/],
  [false, /^(n|no|false|f|0|0\.0)$/],
]);
const familyOf = oneOf<Family>('gasoline, diesel, kerosene, jet or def', [
  ['gasoline', /^(gasoline|gas|petrol)$/],
  ['diesel', /^(diesel|distillate)$/],
  ['kerosene', /^(kerosene|kero)$/],
  ['jet', /^jet( fuel)?$/],
  ['def', /^(def|diesel exhaust fluid)$/],
]);

// People write CST for Central time all year, where the zone database would read a fixed offset.
const usZones: [string, RegExp][] = [
  ['America/New_York', /^(e[sd]?t|eastern)$/],
  ['America/Chicago', /^(c[sd]?t|central)$/],
  ['America/Denver', /^(m[sd]?t|mountain)$/],
  ['America/Phoenix', /^arizona$/],
  ['America/Los_Angeles', /^(p[sd]?t|pacific)$/],
  ['America/Anchorage', /^(ak[sd]?t|alaskan?)$/],
  ['Pacific/Honolulu', /^(hst|hawaii(an)?)$/],
];
const zones = new Map(Intl.supportedValuesOf('timeZone').map((zone) => [zone.toLowerCase(), zone]));

function zoneOf(text: string): string {
  const word = wordOf(text).replace(/^us\/|( standard| daylight)? time( \(.*\))?$/g, '');
  return (
    usZones.find(([, pattern]) => pattern.test(word))?.[0] ?? zones.get(word.replaceAll(' ', '_')) ?? text
  );
}

function dayIn(row: Row, field: string, text: string): string {
  const { day } = row.momentIn(field, text);
  if (!day) throw new Unreadable('invalid_format', 'is not a date', 'Write it such as 2027-06-14.');
  return day;
}

const partsOf = (text: string, marks: RegExp) =>
  text
    .split(marks)
    .map((part) => part.trim())
    .filter(Boolean);

/** Commas part a list only where nothing else does, since a name may hold one. */
const listIn = (row: Row, field: string) =>
  partsOf(row.text(field) && row.raw(field), /[;|\n]/.test(row.raw(field)) ? /[;|\n]/ : /,/);

function list(reader: (text: string, row: Row, directory: Directory) => unknown): ValueReader {
  return (row, field, directory) => {
    const values = listIn(row, field).map((part) =>
      row.read(field, (text) => reader(text, row, directory), part),
    );
    return values.length > 0 ? values : undefined;
  };
}

/** "3000/2000/1500", "3,000; 2,000", "3000, 2000", or a column for each. */
const compartments: ValueReader = (row, field) => {
  const { columns, decimal_comma } = row.sheet.table;
  const text = row.cells.filter((cell, at) => columns[at]?.field === field && /[^-0]/.test(cell)).join('/');
  const marks = /[/;|+\n]|(?<=\d)-/.test(text) ? /[/;|+\n]|(?<=\d)-/ : /, |(?<=\d{3}),|(?<=\d{3}) (?=\d)/;
  const sizes = partsOf(text, marks).map((part) =>
    row.read(field, (size) => readNumber(size, 'gallons', decimal_comma), part),
  );
  if (sizes.length === 1 && Number(sizes[0]) <= 12) {
    const message = `"${text}" is a count. Give each compartment's gallons, such as 3000/2000/1500.`;
    return row.fail(field, { kind: 'VALIDATION', rule: 'invalid_format', message });
  }
  return sizes.length > 0 ? sizes : undefined;
};

const figure =
  (unit: Unit): ValueReader =>
  (row, field) =>
    row.figure(field, unit);
const word =
  (reader: (text: string) => unknown): ValueReader =>
  (row, field) =>
    row.read(field, reader);
const date: ValueReader = (row, field) =>
  row.moment(field) && row.read(field, (text) => dayIn(row, field, text));

const readers: Record<string, ValueReader> = {
  family: word(familyOf),
  timezone: word(zoneOf),
  dyed: word(flagOf),
  red_tagged: word(flagOf),
  metered: word(flagOf),
  archived: word(flagOf),
  lb_per_gal: figure('plain'),
  octane: figure('plain'),
  api_gravity: figure('plain'),
  lat: figure('plain'),
  lon: figure('plain'),
  ethanol_pct: figure('percent'),
  capacity: figure('gallons'),
  low_level: figure('gallons'),
  daily_usage: figure('gallons'),
  tare_lb: figure('pounds'),
  // No tank is filled to under 2%, so 0.9 is a spreadsheet's 90%.
  safe_fill_pct: (row, field) => {
    const value = row.figure(field, 'percent');
    return value && value <= 1 && !row.raw(field).includes('%') ? Math.round(value * 1000) / 10 : value;
  },
  hazmat_expires: date,
  medical_expires: date,
  test_due: date,
  compartments,
  aliases: list((text) => text),
  families: (row, field) => row.read(field, (text) => partsOf(text, /[,;|/]/).map(familyOf)),
  product_ids: list((name, _, directory) => directory.one('products', name).id),
  terminal_ids: list((name, _, directory) => directory.one('terminals', name).id),
  allowed_trailer_ids: list((name, _, directory) => directory.one('trailers', name).id),
  time_off: (row, field) =>
    row.read(field, () =>
      partsOf(row.raw(field), /[;|\n]|(?<=\d{4}|-\d\d),/).map((period) => {
        const [from = '', ...rest] = splitRange(period).map((end) => dayIn(row, field, end));
        return { from, to: rest.at(-1) ?? from };
      }),
    ),
};

/** The values that a row gives for these fields of a record. A blank cell gives none. */
export function valuesOf(row: Row, fields: string[], directory: Directory): Record<string, unknown> {
  const values = fields.map((field) => {
    const reader = readers[field] ?? word((text) => text);
    return [field, row.has(field) ? reader(row, field, directory) : undefined];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}
