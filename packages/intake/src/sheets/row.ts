import type { FieldError } from '@ullage/contract/findings';
import {
  type CellError,
  columnOf,
  IGNORED,
  type SheetReading,
  type SheetRow,
  type Table,
} from '@ullage/contract/imports';
import type { RecordInput, RecordKind } from '@ullage/contract/records';
import type { ColumnOrder } from './date-orders.ts';
import { isoOf, type Moment, orderOf, readMoment } from './dates.ts';
import { readNumber, type Unit } from './numbers.ts';
import { Unreadable } from './unreadable.ts';

/** What the reader, which is pure, needs from whoever runs it. */
export interface Host {
  /** Names a record that would be made. */
  newId(): string;
  /** What would keep a well-formed record from being saved. */
  checkRecord(given: RecordInput<RecordKind>): FieldError[];
  /** Maps a long list. A server can answer other requests meanwhile. */
  map<Item, Result>(items: Item[], map: (item: Item, index: number) => Result): Promise<Result[]>;
}

/** What the rows of one sheet share. */
export interface Sheet {
  host: Host;
  table: Table;
  columnAt: Map<string | null, number>;
  orders: ColumnOrder[];
  notes: Set<string>;
  spelled: SheetReading['spelled'];
}

/** What people and exports write for "nothing". */
const NOTHING = /^([-–—]+|n\/a|null|none|tbd|tba|unassigned)$/i;

/** A formula that failed, a column too narrow for its value, or a long code cut to six digits. */
const SPOILED = /^(#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|DIV\/0)!)|#{3,}|NaN|\d\.\d+E\+[1-9]\d)$/;

export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

/** Reads the cells of one row by field, and keeps each fault with its cell. */
export class Row {
  readonly number: number;
  readonly cells: string[];
  readonly errors: CellError[] = [];

  constructor(
    readonly sheet: Sheet,
    { row, cells }: SheetRow,
  ) {
    this.number = row;
    this.cells = cells;
    if (cells.length > sheet.table.columns.length) {
      this.fail('', {
        kind: 'VALIDATION',
        rule: 'too_many_cells',
        message: `This row has ${cells.length} cells under ${sheet.table.columns.length} headers, so some may have slipped sideways.`,
        hint: 'A cell that holds the separator, such as 8,500, needs quotation marks around it.',
      });
    }
    for (const [at, { field }] of sheet.table.columns.entries()) {
      if (!field || field === IGNORED || field === 'notes' || !SPOILED.test(cells[at] ?? '')) continue;
      const message = `The spreadsheet saved "${cells[at]}" in place of the value.`;
      this.fail(field, { kind: 'VALIDATION', rule: 'invalid_format', message }, at);
    }
  }

  has(field: string): boolean {
    return this.sheet.columnAt.has(field);
  }

  column(field: string): number | undefined {
    return this.sheet.columnAt.get(field) ?? columnOf(this.sheet.table.columns, field);
  }

  /** A cell as it was typed. */
  raw(field: string): string {
    return this.cells[this.sheet.columnAt.get(field) ?? -1]?.trim() ?? '';
  }

  /** A cell on one line, and empty where it says that there is nothing. */
  text(field: string): string {
    const text = this.raw(field);
    return NOTHING.test(text) ? '' : text.replace(/\s+/g, ' ');
  }

  /** Keeps the first fault of a cell: the later ones only follow from it. */
  fail(field: string, error: Omit<FieldError, 'field'>, column = this.column(field)): undefined {
    const isKnown = this.errors.some((known) => (known.column ?? known.field) === (column ?? field));
    if (!isKnown) this.errors.push({ ...error, field, row: this.number, column });
  }

  missing(field: string, label: string): undefined {
    return this.fail(field, { kind: 'MISSING_FIELD', rule: 'required', message: `Enter the ${label}.` });
  }

  /** The value of a cell, or undefined where it is empty or at fault. */
  read<Value>(field: string, reader: (text: string) => Value, text = this.text(field)): Value | undefined {
    try {
      return text ? reader(text) : undefined;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { kind, rule, problem, hint, candidates } = error;
      const extra = candidates && { candidates, name: text };
      return this.fail(field, { kind, rule, message: `${quoted(text)} ${problem}.`, hint, extra });
    }
  }

  figure(field: string, unit: Unit): number | undefined {
    const value = this.read(field, (text) => readNumber(text, unit, this.sheet.table.decimal_comma));
    if (value !== undefined && /\.\d{3}\b|,\d\d?\b/.test(this.raw(field))) this.spell(field, String(value));
    return value;
  }

  /** Reads a date or a time in the order of its column. It throws, for use inside `read`. */
  momentIn(field: string, text: string): Moment {
    const { order = 'month_first', clash } = this.sheet.orders[this.column(field) ?? -1] ?? {};
    const own = orderOf(text);
    if (own && own !== order && clash) {
      const hint = 'Write the whole column one way, such as 2027-04-25.';
      throw new Unreadable('ambiguous_date', `is in a column that mixes day and month: ${clash}`, hint);
    }
    return readMoment(text, order);
  }

  moment(field: string): Moment | undefined {
    const moment = this.read(field, (text) => this.momentIn(field, text));
    if (moment?.day && !/^\d{4}-|[a-z]{3}/i.test(this.raw(field))) this.spell(field, momentWords(moment));
    return moment;
  }

  spell(field: string, text: string): void {
    const column = this.column(field);
    if (column !== undefined) this.sheet.spelled.push({ row: this.number, column, text });
  }
}

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';

/** "3 Apr 2027 06:00" */
export function momentWords(moment: Moment): string {
  const iso = isoOf(moment.day ?? '2000-01-01', moment);
  const time = moment.seconds === undefined ? '' : iso.slice(11).replace(/:00$/, '');
  const month = MONTHS.substr(3 * Number(iso.slice(5, 7)) - 3, 3);
  return moment.day ? `${Number(iso.slice(8, 10))} ${month} ${iso.slice(0, 4)} ${time}`.trim() : time;
}
