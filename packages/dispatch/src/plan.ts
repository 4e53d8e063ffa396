import { notFound } from '@ullage/contract/errors';
import { asFinding, type FieldError } from '@ullage/contract/findings';
import { type Load, type LoadDraft, loadDraft, MAX_LINES_PER_STOP, MAX_STOPS } from '@ullage/contract/loads';
import { check } from '@ullage/contract/parse';
import {
  type Driver,
  nameOf,
  nounOf,
  type Product,
  type RecordKind,
  type Records,
  type Site,
  type Tank,
  type Terminal,
  type Tractor,
  type Trailer,
} from '@ullage/contract/records';
import type { Catalog } from './catalog.ts';
import { readSiteTime } from './site-time.ts';
import type { Span } from './time.ts';

export interface Line {
  path: string;
  stop: Stop;
  tank: Tank;
  product: Product;
  /** Zero while it is missing or wrong. */
  quantity: number;
  supplier?: string;
}

export interface Stop {
  index: number;
  path: string;
  site?: Site;
  zone: string;
  window?: Span;
  lines: Line[];
}

/** A draft with its ids looked up and its times read. What is missing or wrong is left out. */
export interface Plan {
  /** The stored load that this would change. */
  loadId?: string;
  reference: string;
  notes: string;
  startAt?: number;
  /** The first site's, in which the trip is timed. */
  zone: string;
  terminal?: Terminal;
  driver?: Driver;
  tractor?: Tractor;
  trailer?: Trailer;
  stops: Stop[];
  lines: Line[];
}

type Unfinished<Value> = Value extends readonly (infer Item)[]
  ? Unfinished<Item>[]
  : Value extends object
    ? { [Key in keyof Value]?: Unfinished<Value[Key]> } | undefined
    : Value;

/** The input without the parts that have errors, so that rules can still judge the rest. */
function soundParts(value: unknown, faulty: Set<string>, path = ''): unknown {
  if (faulty.has(path)) return undefined;
  if (Array.isArray(value)) return value.map((item, index) => soundParts(item, faulty, `${path}[${index}]`));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, soundParts(item, faulty, path ? `${path}.${key}` : key)]),
  );
}

/** Past this many faults some go unlisted, and what is left cannot be trusted. */
const SALVAGEABLE_ERRORS = MAX_STOPS + MAX_LINES_PER_STOP;

function readDraft(input: unknown): { draft: Unfinished<LoadDraft>; errors: FieldError[] } {
  const { value, errors = [] } = check(loadDraft, input);
  if (value || errors.length > SALVAGEABLE_ERRORS) return { draft: value, errors };
  return { draft: soundParts(input, new Set(errors.map(({ field }) => field))) as LoadDraft, errors };
}

export function readPlan(
  input: unknown,
  catalog: Catalog,
  stored?: Load,
): { plan: Plan; errors: FieldError[] } {
  const { draft, errors } = readDraft(input);

  function find<Kind extends RecordKind>(kind: Kind, id: string | null | undefined, field: string) {
    if (!id) return undefined;
    const record = (catalog[kind] as Map<string, Records[Kind]>).get(id);
    if (!record) errors.push(asFinding(notFound(nounOf(kind), field), 'unknown_id'));
    else if (record.archived && !JSON.stringify(stored ?? null).includes(id)) {
      const message = `The ${nounOf(kind)} ${nameOf(record)} is archived.`;
      errors.push({ kind: 'VALIDATION', field, rule: 'archived', message, hint: 'Choose another.' });
    }
    return record;
  }

  function time(written: string | null | undefined, zone: string, field: string) {
    if (!written) return undefined;
    const read = readSiteTime(written, zone, field);
    if (typeof read === 'number') return read;
    errors.push(read);
    return undefined;
  }

  const stops = (draft?.assignments ?? []).map((assignment, index) => {
    const path = `assignments[${index}]`;
    const site = find('sites', assignment?.site_id, `${path}.site_id`);
    const zone = site?.timezone ?? catalog.organization.timezone;
    const start = time(assignment?.window_start, zone, `${path}.window_start`);
    const end = time(assignment?.window_end, zone, `${path}.window_end`);
    const window = start === undefined || end === undefined ? undefined : { start, end };
    const stop: Stop = { index, path, site, zone, window, lines: [] };
    assignment?.line_items?.forEach((item, position) => {
      const linePath = `${path}.line_items[${position}]`;
      const tank = find('tanks', item?.tank_id, `${linePath}.tank_id`);
      const named = find('products', item?.product_id, `${linePath}.product_id`);
      const product = named ?? (tank && catalog.products.get(tank.product_id));
      if (!tank || !product) return;
      const supplier = item?.supplier || undefined;
      stop.lines.push({ path: linePath, stop, tank, product, quantity: item?.quantity ?? 0, supplier });
    });
    return stop;
  });

  const zone = stops[0]?.zone ?? catalog.organization.timezone;
  const plan: Plan = {
    loadId: stored?.id,
    reference: draft?.reference ?? '',
    notes: draft?.notes ?? '',
    startAt: time(draft?.start_at, zone, 'start_at'),
    zone,
    terminal: find('terminals', draft?.terminal_id, 'terminal_id'),
    driver: find('drivers', draft?.driver_id, 'driver_id'),
    tractor: find('tractors', draft?.tractor_id, 'tractor_id'),
    trailer: find('trailers', draft?.trailer_id, 'trailer_id'),
    stops,
    lines: stops.flatMap(({ lines }) => lines),
  };
  return { plan, errors };
}

/** The driver, tractor and trailer that a plan names, each with its field. */
export function crewOf({ driver, tractor, trailer }: Plan): [string, Driver | Tractor | Trailer][] {
  const crew: ReturnType<typeof crewOf> = [];
  if (driver) crew.push(['driver_id', driver]);
  if (tractor) crew.push(['tractor_id', tractor]);
  if (trailer) crew.push(['trailer_id', trailer]);
  return crew;
}
