import { isDeepStrictEqual } from 'node:util';
import { fieldLabel } from '@ullage/contract/findings';
import type { SheetItem } from '@ullage/contract/imports';
import { check } from '@ullage/contract/parse';
import { nameOf, type RecordInput, type RecordKind, recordInputs } from '@ullage/contract/records';
import { givenOf, withDefaults } from '@ullage/dispatch/catalog';
import { fold } from '@ullage/dispatch/words';
import type { Directory } from './directory.ts';
import { type Identity, identify, identifySite, spokenFor } from './record-identity.ts';
import { valuesOf } from './record-values.ts';
import type { Host, Row } from './row.ts';

/** A record to save: all that is given for it, the stored values that the sheet left alone included. */
export interface RecordWrite {
  kind: RecordKind;
  id: string;
  /** The version that it replaces, or 0 for a new record. */
  version: number;
  input: RecordInput<RecordKind>;
}

type Values = Record<string, unknown>;

interface Step extends RecordWrite {
  values: Values;
  isKnown: boolean;
  isChanged: boolean;
}

const SITE_FIELDS_OF_TANKS = ['region', 'timezone', 'customer', 'address', 'lat', 'lon'];
const columnOfSiteField: Record<string, string> = { name: 'site_name', code: 'site_code' };

const valueFields = (kind: RecordKind) =>
  Object.keys(recordInputs[kind].shape).filter((field) => field !== 'name' && field !== 'code');

const isSame = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string'
    ? fold(a).replace(/\.$/, '') === fold(b).replace(/\.$/, '')
    : isDeepStrictEqual(a, b);

/** Works out, row by row, what a sheet of records would change. Each row sees what the rows before it made. */
class Plan {
  readonly writes = new Map<string, RecordWrite>();
  /** By record and field: what the sheet has said, and where. */
  private readonly said = new Map<string, { value: unknown; row: number }>();

  constructor(
    private readonly directory: Directory,
    private readonly host: Host,
  ) {}

  step(row: Row, kind: RecordKind, { known, values: identity }: Identity, given: Values): Step | undefined {
    const id = known?.id ?? this.host.newId();
    const values: Values = { ...identity, ...given };
    const columnFor = (field: string) =>
      (kind === 'sites' && columnOfSiteField[field]) ||
      (kind === 'tanks' && field === 'code' ? 'tank' : field);
    for (const [field, value] of Object.entries(values)) {
      const earlier = this.said.get(`${id} ${field}`);
      if (!earlier) continue;
      if (isSame(earlier.value, value)) values[field] = earlier.value;
      else {
        const message = `Row ${earlier.row} gives ${known && nameOf(known)} another ${fieldLabel(field)}.`;
        row.fail(columnFor(field), {
          kind: 'VALIDATION',
          rule: 'conflicting_rows',
          message,
          hint: 'Make the two rows agree.',
        });
      }
    }
    const before: Values = this.writes.get(id)?.input ?? (known ? givenOf(known) : {});
    const { value: input, errors = [] } = check(recordInputs[kind], { ...before, ...values });
    for (const error of input ? this.host.checkRecord(input) : errors)
      row.fail(columnFor(error.field.replace(/[[.].*/, '')), error);
    const isChanged = Object.keys(values).some((field) => !isDeepStrictEqual(before[field], values[field]));
    const version = known?.version ?? 0;
    return (
      input && {
        kind,
        id,
        version,
        input,
        values: { ...(known && kind === 'sites' && { name: before.name }), ...values },
        isKnown: Boolean(known),
        isChanged,
      }
    );
  }

  take(row: Row, { kind, id, version, input, values, isKnown, isChanged }: Step): void {
    for (const [field, value] of Object.entries(values)) {
      if (!this.said.has(`${id} ${field}`)) this.said.set(`${id} ${field}`, { value, row: row.number });
    }
    if (isChanged) this.writes.set(id, { kind, id, version, input });
    if (isKnown) return;
    const record = withDefaults(kind, { id, version }, input, this.directory.catalog.organization.timezone);
    this.directory.names(kind, 'site_id' in input ? input.site_id : undefined).add(record);
  }
}

const nameIn = (row: Row) => row.text('name') || `${row.text('first_name')} ${row.text('last_name')}`.trim();

/** A row is saved whole or not at all: a tank that is refused brings no site. */
export async function readRecords(
  kind: RecordKind,
  rows: Row[],
  host: Host,
  directory: Directory,
): Promise<{ items: SheetItem[]; ids: string[]; writes: RecordWrite[] }> {
  const plan = new Plan(directory, host);
  const field = kind === 'tanks' ? 'tank' : 'name' in recordInputs[kind].shape ? 'name' : 'code';
  const textOf = (row: Row) => (field === 'name' ? nameIn(row) : row.text(field));
  // Each site has its own tank 1, so another site's row says nothing of this one's.
  const isSpokenFor = spokenFor(kind === 'tanks' ? [] : rows.map(textOf));
  const isSiteSpokenFor = spokenFor(rows.map((row) => row.text('site_code') || row.text('site')));

  function stepsOf(row: Row): (Step | undefined)[] {
    const values = valuesOf(row, valueFields(kind), directory);
    if (kind !== 'sites' && kind !== 'tanks') {
      const identity = identify(row, field, textOf(row), directory.names(kind), isSpokenFor);
      return [identity && plan.step(row, kind, identity, values)];
    }
    const siteIdentity = identifySite(row, directory, isSiteSpokenFor);
    const siteValues = kind === 'sites' ? values : valuesOf(row, SITE_FIELDS_OF_TANKS, directory);
    const site = siteIdentity && plan.step(row, 'sites', siteIdentity, siteValues);
    if (kind === 'sites') return [site];
    const product_id = row.read('product', (name) => directory.one('products', name).id);
    const tank = site && identify(row, field, textOf(row), directory.names(kind, site.id), isSpokenFor);
    return [
      site,
      tank && plan.step(row, kind, tank, { ...values, site_id: site.id, ...(product_id && { product_id }) }),
    ];
  }

  const ids: string[] = [];
  const items = await host.map(rows, (row): SheetItem => {
    const steps = stepsOf(row).filter((step) => step !== undefined);
    const names = steps.map(({ input }) => ('name' in input ? input.name : input.code));
    const item = {
      rows: [row.number],
      label: names.join(', tank ') || textOf(row),
      errors: row.errors,
      warnings: [],
    };
    ids.push(steps.at(-1)?.id ?? '');
    if (row.errors.length > 0) return item;
    for (const step of steps) plan.take(row, step);
    const isChanged = steps.some((step) => step.isChanged);
    return { ...item, action: steps.at(-1)?.isKnown ? (isChanged ? 'update' : 'keep') : 'create' };
  });
  return { items, ids, writes: [...plan.writes.values()] };
}
