import type { Family, ReadingInput, RecordInput, RecordKind } from '@ullage/contract/records';
import { date, figures, flag, longText, names, number, oneOf, siteTime, text } from './field-types.tsx';
import type { Fields } from './fields.ts';
import { manyPicked, picked, recordsOf, timeZones, useTanksBySite } from './picked-types.tsx';
import { timeOff } from './time-off.tsx';

const families: Record<Family, string> = {
  gasoline: 'Gasoline',
  diesel: 'Diesel',
  kerosene: 'Kerosene',
  jet: 'Jet',
  def: 'DEF',
};
const familyChoices = () => Object.entries(families).map(([id, name]) => ({ id, name }));

const listed = true;
const name = { label: 'Name', type: text, listed } as const;
const code = { label: 'Code', type: text, listed } as const;
const aliases = { label: 'Aliases', type: names, note: 'other names for it, between commas' };
const tare = (blank: string) => ({ label: 'Tare', type: number, note: 'lb', blank, listed }) as const;
const place: Fields<'address' | 'lat' | 'lon'> = {
  address: { label: 'Address', type: longText, listed },
  lat: { label: 'Latitude', type: number, note: 'for driving times' },
  lon: { label: 'Longitude', type: number },
};

/** The types hold this to the contract: a new field of a record cannot be left without an input. */
export const recordFields: {
  [Kind in RecordKind]: Fields<Exclude<keyof RecordInput<Kind> & string, 'archived'>>;
} & { readings: Fields<keyof ReadingInput> } = {
  sites: {
    name,
    code,
    customer: { label: 'Customer', type: text, listed },
    region: { label: 'Region', type: text, listed },
    ...place,
    timezone: { label: 'Time zone', type: picked(timeZones), blank: 'The organization’s' },
    aliases,
    senders: { label: 'Orders come from', type: names, note: 'emails and phone numbers, between commas' },
    allowed_trailer_ids: { label: 'Trailers allowed', type: manyPicked(recordsOf('trailers')), blank: 'Any' },
  },
  tanks: {
    site_id: { label: 'Site', type: picked(recordsOf('sites')), listed },
    code,
    product_id: { label: 'Product', type: picked(recordsOf('products')), listed },
    capacity: { label: 'Capacity', type: number, note: 'gal', listed },
    safe_fill_pct: { label: 'Safe fill', type: number, note: '%', blank: '90', listed },
    low_level: { label: 'Low level', type: number, note: 'gal', blank: '10% of capacity' },
    daily_usage: { label: 'Daily usage', type: number, note: 'gal', blank: 'From readings', listed },
    red_tagged: { label: 'Red-tagged', type: flag, note: 'No delivery to it is allowed.', listed },
  },
  readings: {
    tank_id: { label: 'Tank', type: { ...picked(useTanksBySite), wide: true }, listed },
    volume: { label: 'Volume', type: number, note: 'gal', listed },
    read_at: {
      label: 'Read at',
      type: siteTime,
      note: 'site time; now, if blank',
      ifBlank: () => new Date().toISOString(),
      listed,
    },
  },
  products: {
    name,
    family: { label: 'Family', type: oneOf(families), listed },
    lb_per_gal: { label: 'Weight', type: number, note: 'lb/gal', listed },
    api_gravity: { label: 'API gravity', type: number, note: 'for net gallons', blank: 'From the weight' },
    octane: { label: 'Octane', type: number, listed },
    ethanol_pct: { label: 'Ethanol', type: number, note: '%', listed },
    aliases: { ...aliases, listed },
    dyed: { label: 'Dyed', type: flag, note: 'It may not go into a tank of clear fuel.', listed },
  },
  terminals: {
    name,
    tcn: { label: 'TCN', type: text, note: 'the IRS number', listed },
    ...place,
    product_ids: { label: 'Products', type: manyPicked(recordsOf('products')), blank: 'All', listed },
  },
  drivers: {
    name: { ...name, type: longText },
    hazmat_expires: { label: 'Hazmat expires', type: date, listed },
    medical_expires: { label: 'Medical card expires', type: date, listed },
    terminal_ids: {
      label: 'Terminal cards',
      type: manyPicked(recordsOf('terminals')),
      blank: 'Not tracked',
      listed,
    },
    time_off: { label: 'Time off', type: timeOff, listed },
  },
  tractors: { code, tare_lb: tare('16,000') },
  trailers: {
    code,
    tare_lb: tare('10,000'),
    compartments: {
      label: 'Compartments',
      type: figures,
      note: 'gallons each, front to back: 3000, 2000, 1500',
      listed,
    },
    test_due: { label: 'Test due', type: date, listed },
    families: {
      label: 'May carry',
      type: manyPicked(familyChoices),
      blank: 'Gasoline, Diesel, Kerosene',
      listed,
    },
    metered: { label: 'Metered', type: flag, note: 'One compartment can serve several tanks.', listed },
  },
};
