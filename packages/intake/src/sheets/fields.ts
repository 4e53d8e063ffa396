import type { ImportKind } from '@ullage/contract/imports';

/**
 * What the columns of each kind of sheet can hold, and the headers that they go by, likeliest first.
 * The first header is the field's label. "Number", "No.", "ID" and "#" are all read as "code".
 */
type Headers = Record<string, string>;

const places = ['site', 'store', 'station', 'location', 'ship to', 'account', 'customer'];
const each = (suffix: string) => places.map((place) => `${place} ${suffix}`).join(', ');

const site: Headers = {
  site: `Site, ${places.join(', ')}, deliver to, delivery site, delivery location, destination, consignee`,
  site_code: `Site code, ${each('code')}`,
  site_name: `Site name, ${each('name')}`,
};
const tank: Headers = {
  tank: 'Tank, tank code, tank name',
  product: 'Product, product name, product code, product type, grade, fuel, fuel type, fuel grade, item',
};
const place: Headers = {
  address: 'Address, street address, site address, street',
  lat: 'Latitude, lat',
  lon: 'Longitude, lon, lng, long',
};
const siteDetails: Headers = {
  region: 'Region, area, district, territory, market',
  timezone: 'Time zone, tz, site time zone',
  customer: 'Customer, customer name, client, bill to',
  ...place,
};
const aliases = 'Aliases, alias, also known as, aka, other names';
const archived = 'Archived, inactive';
const tare = 'Tare lb, tare, tare weight, empty weight, weight';

const headers: Record<ImportKind, Headers> = {
  loads: {
    load: 'Load, load code, trip, trip code',
    reference:
      'Reference, ref, reference code, ref code, po, po code, purchase order, purchase order code, ' +
      'customer po, customer reference, order, order code, order ref, order reference',
    ...site,
    ...tank,
    quantity:
      'Gallons, gal, gals, quantity, qty, volume, vol, ordered gallons, gallons ordered, order quantity, ' +
      'order qty, ordered, quantity ordered, qty ordered, gross gallons, amount',
    unit: 'Unit of measure, uom, units, unit',
    date: 'Date, delivery date, deliver on, window date, start date, requested date, due date, load date, day',
    window_start:
      'Window start, window from, window open, window opens, window begin, window start time, delivery start, ' +
      'delivery window start, delivery from, deliver from, deliver after, start, start time, from, from time, ' +
      'time from, earliest, earliest time, earliest delivery, not before, open, opens, begin',
    end_date: 'End date',
    window_end:
      'Window end, window to, window close, window closes, window end time, delivery end, delivery window end, ' +
      'delivery by, deliver by, deliver before, end, end time, to, to time, time to, until, latest, ' +
      'latest time, latest delivery, not after, close, closes',
    window: 'Window, delivery window, time window, delivery time, time, hours',
    terminal: 'Terminal, terminal name, terminal code, rack, loading terminal, supply point, origin, pickup',
    driver: 'Driver, driver name',
    tractor: 'Tractor, tractor code, truck, truck code, power unit',
    trailer: 'Trailer, trailer code, tanker',
    start_at: 'Trip start, start at, load time, loading time, dispatch time',
    supplier: 'Supplier, supplier name, vendor',
    notes:
      'Notes, note, comments, comment, instructions, delivery instructions, special instructions, remarks',
  },
  readings: {
    ...site,
    ...tank,
    volume:
      'Volume, gallons, gal, level, reading, inventory, on hand, current volume, gross volume, quantity',
    date: 'Date, reading date, read date, read on, day',
    read_at: 'Read at, reading time, read time, date time, date and time, timestamp, time, as of, taken at',
  },
  products: {
    name: 'Name, product, product name, grade',
    family: 'Family, product family, fuel type, type, category',
    lb_per_gal:
      'Lb per gal, lb gal, lbs gal, lbs per gal, pounds per gallon, weight per gallon, weight, density',
    octane: 'Octane',
    ethanol_pct: 'Ethanol %, ethanol',
    dyed: 'Dyed, dye',
    api_gravity: 'API gravity, api, gravity',
    aliases,
    archived,
  },
  terminals: {
    name: 'Name, terminal, terminal name, rack',
    tcn: 'TCN, irs code, irs tcn, terminal control code',
    product_ids: 'Products, product codes',
    ...place,
    archived,
  },
  sites: {
    site_code: `Code, ${each('code')}`,
    site_name: `Name, ${each('name')}`,
    site: 'Site, store, station, location',
    ...siteDetails,
    aliases,
    allowed_trailer_ids: 'Allowed trailers, trailers',
    archived,
  },
  tanks: {
    ...site,
    ...siteDetails,
    ...tank,
    tank: `${tank.tank}, code`,
    capacity: 'Capacity, tank capacity, size, tank size, gallons',
    safe_fill_pct: 'Safe fill %, safe fill, max fill, fill limit',
    low_level: 'Low level, low, minimum, min level, reorder level, reorder point',
    daily_usage:
      'Daily usage, usage, average daily usage, avg daily usage, daily sales, usage per day, per day',
    red_tagged: 'Red tagged, red tag',
    archived,
  },
  drivers: {
    name: 'Name, driver, driver name, full name',
    first_name: 'First name, first, given name',
    last_name: 'Last name, last, surname',
    hazmat_expires: 'Hazmat expires, hazmat, hazmat endorsement, hazmat endorsement expires',
    medical_expires:
      'Medical expires, medical, medical card, medical card expires, med card, med card expires',
    terminal_ids: 'Terminal cards, terminals, cards, carded at',
    time_off: 'Time off, pto, days off, vacation',
    archived,
  },
  tractors: {
    code: 'Code, tractor, tractor code, truck, truck code, unit, unit code, name',
    tare_lb: tare,
    archived,
  },
  trailers: {
    code: 'Code, trailer, trailer code, unit, unit code, name',
    compartments: 'Compartments, compartment, compartment sizes, comps, comp',
    tare_lb: tare,
    test_due: 'Test due, test due date, next test, test expires, inspection due',
    families: 'Families, family, product families, may carry',
    metered: 'Metered, meter',
    archived,
  },
};

export const fieldsOf = (kind: ImportKind): { field: string; label: string; names: string[] }[] =>
  Object.entries(headers[kind]).map(([field, list]) => {
    const names = list.split(', ');
    return { field, label: names[0] ?? field, names };
  });

/** In a wide order sheet, a column holds the gallons of one product. */
export const PRODUCT_COLUMN = 'product:';
export const isProductColumn = (field: string | null): field is string =>
  field?.startsWith(PRODUCT_COLUMN) ?? false;

const anySite = Object.keys(site);

/** A sheet needs one column from each list. */
export const neededFields: Record<ImportKind, string[][]> = {
  loads: [anySite, ['quantity'], ['tank', 'product'], ['window_start', 'window', 'date']],
  readings: [anySite, ['tank', 'product'], ['volume'], ['read_at', 'date']],
  products: [['name']],
  terminals: [['name']],
  sites: [['site_name', 'site_code', 'site']],
  tanks: [anySite, ['tank']],
  drivers: [['name', 'last_name']],
  tractors: [['code']],
  trailers: [['code']],
};
