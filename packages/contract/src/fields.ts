import * as z from 'zod';

export const MAX_PAGE = 2000;

// PostgreSQL can store neither a NUL nor half a surrogate pair, and no name needs a control character.
const printable = /^[^\p{Cc}\p{Cs}]*$/u;
const printableLines = /^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u;
const unprintable = 'holds a character that cannot be stored';

/** One line of text, which may be empty. */
export const text = (max = 200) => z.string().trim().max(max).regex(printable, unprintable);
export const paragraph = (max = 4000) => z.string().max(max).regex(printableLines, unprintable);
export const name = text().min(1);
export const id = text(100).min(1);

/** Carries both bounds, where a plain `min` or `max` would report only the one that was passed. */
export const between = (min: number, max: number) =>
  z
    .number()
    .refine((value) => value >= min && value <= max, { params: { min, max }, abort: true })
    .meta({ minimum: min, maximum: max });

export const wholeBetween = (min: number, max: number) =>
  between(min, max).refine(Number.isInteger, 'must be a whole number').meta({ type: 'integer' });

const gallonsFrom = (min: number) =>
  between(min, 100_000_000).refine(
    (value) => Math.round(value * 10) / 10 === value,
    'may have one decimal at most',
  );
export const gallons = gallonsFrom(0);
export const someGallons = gallonsFrom(0.1);
export const version = wholeBetween(1, 2 ** 31 - 1);

export const date = z.iso.date('must be a date such as 2027-06-08');

const timeForm =
  /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?(Z|[+-](?:0\d|1[0-4]):[0-5]\d)?$/;

function isTime(value: string, needsOffset: boolean): boolean {
  const [, day = '', offset] = timeForm.exec(value) ?? [];
  return z.regexes.date.test(day) && day >= '2000' && day < '2200' && (!needsOffset || offset !== undefined);
}

const timeExample = 'must be a date and time such as 2027-06-08T06:00:00-05:00';
export const instant = z
  .string()
  .refine((value) => isTime(value, true), timeExample)
  .meta({ format: 'date-time' });
export const siteTime = z
  .string()
  .refine((value) => isTime(value, false), timeExample)
  .describe("An instant or, without its offset, the site's local time: 2027-06-08T06:00.");

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone }));
  } catch {
    return false;
  }
}
export const timeZone = name.refine(isTimeZone, 'must be a time zone such as America/Chicago');

/** A query string carries only text; MCP and the typed client carry the value itself. */
const fromQuery = <Value>(schema: z.ZodType<Value, Value>, read: (text: string) => unknown) =>
  z.preprocess((value: Value) => (typeof value === 'string' ? read(value) : value), schema);

export const queryFlag = fromQuery(z.boolean(), (flag) => ({ true: true, false: false })[flag] ?? flag);

export const queryNumber = (schema: z.ZodNumber) => fromQuery(schema, Number);

export const pageQuery = {
  limit: queryNumber(wholeBetween(1, MAX_PAGE)).default(50),
  cursor: text(500).optional().describe('The next_cursor of the page before.'),
  q: text().optional().describe('Part of a name or code.'),
};

export const page = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

/** What each judged value ought to be, for those who describe it to callers. */
export const judgedAgainst = new WeakMap<object, z.ZodType>();

/** Passes a value on as it came, for an operation that reports its faults as findings instead of failing. */
export function judged<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodCustom<z.input<Schema>, z.input<Schema>> {
  const passed = z.custom<z.input<Schema>>((value) => value !== undefined && value !== null);
  judgedAgainst.set(passed, schema);
  return passed;
}
