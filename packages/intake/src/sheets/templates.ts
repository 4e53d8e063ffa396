import type { ImportKind, SheetFormat } from '@ullage/contract/imports';
import type { Download } from '@ullage/contract/operations/operation';
import { fieldsOf } from './fields.ts';
import { type OutCell, writeSheet } from './write-sheet.ts';

const at = (time: string) => new Date(`2027-06-14T${time}Z`);

/** Each template's columns, by field, with an example of what goes in them. */
const examples: Record<ImportKind, Record<string, OutCell>> = {
  loads: {
    reference: 'PO-1001',
    site: '0042',
    tank: '1',
    product: 'Regular 87',
    quantity: 5700,
    window_start: at('06:00'),
    window_end: at('12:00'),
    terminal: 'Riverside Terminal',
    driver: 'Dana Okafor',
    tractor: 'T-12',
    trailer: 'TR-01',
    notes: 'Gate code at the kiosk',
  },
  readings: { site: '0042', tank: '1', volume: 6200, read_at: at('05:30') },
  products: {
    name: 'B20',
    family: 'diesel',
    lb_per_gal: 7.2,
    octane: null,
    dyed: 'no',
    aliases: 'bio; bio 20',
  },
  terminals: {
    name: 'Riverside Terminal',
    product_ids: 'Regular 87; ULSD',
    address: null,
    lat: 41.6,
    lon: -87.5,
  },
  sites: {
    site_code: '0042',
    site_name: 'Maple Street Market',
    region: 'North',
    timezone: 'America/Chicago',
    customer: null,
    address: null,
    lat: 41.9,
    lon: -87.7,
    aliases: 'Maple St',
  },
  tanks: {
    site_code: '0042',
    site_name: 'Maple Street Market',
    timezone: 'America/Chicago',
    tank: '1',
    product: 'Regular 87',
    capacity: 12_000,
    safe_fill_pct: 90,
    low_level: 1200,
    daily_usage: 2400,
  },
  drivers: {
    name: 'Dana Okafor',
    hazmat_expires: '2031-04-30',
    medical_expires: '2028-11-15',
    terminal_ids: 'Riverside Terminal',
    time_off: '2027-07-01 to 2027-07-05; 2027-12-24',
  },
  tractors: { code: 'T-12', tare_lb: 16_000 },
  trailers: {
    code: 'TR-01',
    compartments: '3000/2000/1500/2700',
    tare_lb: 10_000,
    test_due: '2028-10-31',
    families: 'gasoline; diesel',
    metered: 'no',
  },
};

export function template(kind: ImportKind, format: SheetFormat): Promise<Download> {
  const labels = new Map(fieldsOf(kind).map(({ field, label }) => [field, label]));
  const headers = Object.keys(examples[kind]).map((field) => labels.get(field) ?? field);
  return writeSheet(`${kind}-template`, format, headers, [Object.values(examples[kind])]);
}
