import * as z from 'zod';
import { between, date, gallons, id, name, siteTime, someGallons, text, timeZone } from './fields.ts';

export const family = z.enum(['gasoline', 'diesel', 'kerosene', 'jet', 'def']);
export type Family = z.infer<typeof family>;

const aliases = z.array(name).max(50).nullish();
const ids = z.array(id).max(1000).nullish();
const tare = between(1, 100_000).nullish();
const place = {
  address: text(500).nullish(),
  lat: between(-90, 90).nullish(),
  lon: between(-180, 180).nullish(),
};
const timeOff = z
  .strictObject({ from: date, to: date })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: 'date must not be before the first day off' });

const record = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject({ ...shape, archived: z.boolean().nullish() });

/** What may be given for each kind of record. */
export const recordInputs = {
  products: record({
    name,
    family,
    lb_per_gal: between(1, 20),
    octane: between(0, 150).nullish(),
    ethanol_pct: between(0, 100).nullish(),
    dyed: z.boolean().nullish(),
    api_gravity: between(-10, 100).nullish(),
    aliases,
  }),
  terminals: record({ name, tcn: text(40).nullish(), product_ids: ids, ...place }),
  sites: record({
    name,
    code: text(60).nullish(),
    region: text().nullish(),
    timezone: timeZone.nullish(),
    customer: text().nullish(),
    ...place,
    aliases,
    /** The addresses and phone numbers that order for it. */
    senders: aliases,
    allowed_trailer_ids: ids,
  }),
  tanks: record({
    site_id: id,
    code: text(60).min(1),
    product_id: id,
    capacity: someGallons,
    safe_fill_pct: between(1, 100).nullish(),
    low_level: gallons.nullish(),
    daily_usage: gallons.nullish(),
    red_tagged: z.boolean().nullish(),
  }),
  drivers: record({
    name,
    hazmat_expires: date.nullish(),
    medical_expires: date.nullish(),
    terminal_ids: ids,
    time_off: z.array(timeOff).max(500).nullish(),
  }),
  tractors: record({ code: text(60).min(1), tare_lb: tare }),
  trailers: record({
    code: text(60).min(1),
    compartments: z.array(someGallons).min(1).max(12),
    tare_lb: tare,
    test_due: date.nullish(),
    families: z.array(family).min(1).max(5).nullish(),
    metered: z.boolean().nullish(),
  }),
};

export type RecordKind = keyof typeof recordInputs;
export const recordKinds = Object.keys(recordInputs) as RecordKind[];
export type RecordInput<Kind extends RecordKind> = z.infer<(typeof recordInputs)[Kind]>;

/** "sites" → "site" */
export const nounOf = (kind: RecordKind | 'loads' | 'readings'): string => kind.slice(0, -1);

const stored = {
  id: z.string(),
  version: z.number(),
  archived: z.boolean(),
  /** The fields whose value was not given, and is only the default. */
  defaults: z.array(z.string()),
};
const strings = z.array(z.string());

/** Each kind of record as it is answered, with its defaults filled in. */
export const records = {
  products: recordInputs.products.extend({ ...stored, dyed: z.boolean(), aliases: strings }),
  terminals: recordInputs.terminals.extend(stored),
  sites: recordInputs.sites.extend({ ...stored, timezone: z.string(), aliases: strings }),
  tanks: recordInputs.tanks.extend({
    ...stored,
    safe_fill_pct: z.number(),
    low_level: z.number(),
    red_tagged: z.boolean(),
  }),
  drivers: recordInputs.drivers.extend({ ...stored, time_off: z.array(timeOff) }),
  tractors: recordInputs.tractors.extend({ ...stored, tare_lb: z.number() }),
  trailers: recordInputs.trailers.extend({
    ...stored,
    tare_lb: z.number(),
    families: z.array(family),
    metered: z.boolean(),
  }),
};

export type Records = { [Kind in RecordKind]: z.infer<(typeof records)[Kind]> };
export type Product = Records['products'];
export type Terminal = Records['terminals'];
export type Site = Records['sites'];
export type Tank = Records['tanks'];
export type Driver = Records['drivers'];
export type Tractor = Records['tractors'];
export type Trailer = Records['trailers'];

/** What a person calls a record: its name, or its code where it has no name. */
export const nameOf = (record: Records[RecordKind]): string => ('name' in record ? record.name : record.code);

export const readingInput = z.strictObject({ tank_id: id, volume: gallons, read_at: siteTime });
export const reading = readingInput.extend({ id: z.string(), version: z.number() });
export type ReadingInput = z.infer<typeof readingInput>;
export type Reading = z.infer<typeof reading>;
