import { refusal } from '@ullage/contract/errors';
import { refuseAny } from '@ullage/contract/findings';
import { failureOfItem, type ImportResult } from '@ullage/contract/imports';
import type { ParsedInput } from '@ullage/contract/operations';
import { recordKinds } from '@ullage/contract/records';
import { likelierKind } from '@ullage/intake/sheets/likelier-kind';
import { type OpenedSheet, openSheet } from '@ullage/intake/sheets/open-sheet';
import { template } from '@ullage/intake/sheets/templates';
import { requireRole } from '../accounts/roles.ts';
import type { Call, Handlers } from '../call.ts';
import { saveRecords } from '../records/save.ts';
import { saveReadings } from '../tanks/readings.ts';
import type { Write } from '../write.ts';
import { type CheckedTable, checkTable } from './check.ts';
import { keepColumns, recallColumns } from './columns.ts';
import { judgeLoads } from './judge-loads.ts';

const lists = { create: 'created', update: 'updated', keep: 'existing' } as const;

async function open(
  { kind, file, text, sheet, table }: ParsedInput<'readImport'>,
  { db, catalog }: Call,
): Promise<OpenedSheet> {
  const given = [file, text, table].filter((source) => source !== undefined).length;
  if (given !== 1) {
    throw refusal(given ? 'VALIDATION' : 'MISSING_FIELD', 'Send one of a file, text or a table.', {
      field: 'file',
    });
  }
  if (table) return { table, sheets: [], passed_over: [] };
  const opened = await openSheet(kind, text ?? Buffer.from(file ?? '', 'base64'), catalog, sheet);
  const columns = await recallColumns(db, catalog, kind, opened.table.columns);
  return { ...opened, table: { ...opened.table, columns } };
}

/** Saves what was checked, and answers with the id of each item. */
async function save(write: Write, { writes = [], readings = [], ids = [] }: CheckedTable): Promise<string[]> {
  // In this order a site is saved before its tanks.
  for (const kind of recordKinds) {
    const items = writes.filter((one) => one.kind === kind).map(({ id, input }) => ({ id, given: input }));
    if (items.length > 0) await saveRecords(write, kind, items);
  }
  const changed = readings.filter((reading) => reading !== undefined);
  const saved = (changed.length > 0 ? await saveReadings(write, changed) : []).values();
  return ids.map((id, index) => (readings[index] ? (saved.next().value?.id ?? id) : id));
}

export const importHandlers = {
  async readImport(input, call) {
    const { kind } = input;
    const opened = await open(input, call);
    const checked = await checkTable(call.backend.store, call.db, call.catalog, kind, opened.table);
    const { fields, errors, notes, spelled } = checked;
    const items =
      kind === 'loads' ? await judgeLoads(call, checked.items, opened.table.columns) : checked.items;
    for (const { rows, repeats } of items.filter(({ repeats }) => repeats)) {
      notes.push(
        `Row ${rows[0]} repeats row ${repeats}, and makes no second load. If it is another truckload, give it its own reference.`,
      );
    }
    const looks_like = likelierKind(kind, opened.table.columns, call.catalog);
    return { kind, ...opened, fields, errors, looks_like, notes, spelled, items };
  },

  async importRecords({ kind, table }, { caller, write, reply }) {
    if (kind !== 'readings') requireRole(caller.role, 'admin');
    // Read again under the lock, so that two imports of one sheet make each record once.
    const { items, ids } = await write(async (open) => {
      const checked = await checkTable(open.store, open.trx, open.catalog, kind, table);
      refuseAny(checked.errors);
      return { items: checked.items, ids: await save(open, checked) };
    });

    const result: ImportResult = {
      success_count: 0,
      total_count: items.length,
      created: [],
      updated: [],
      existing: [],
      errors: [],
    };
    for (const [index, item] of items.entries()) {
      if (item.action) result[lists[item.action]].push({ index, id: ids[index] ?? '', number: item.label });
      else result.errors.push(failureOfItem(item, index));
    }
    if (result.errors.length > 0) reply.status = 207;
    return { ...result, success_count: items.length - result.errors.length };
  },

  rememberColumns: ({ kind, columns }, { caller, write }) => {
    if (kind !== 'loads' && kind !== 'readings') requireRole(caller.role, 'admin');
    return write((open) => keepColumns(open, kind, columns));
  },

  getImportTemplate: ({ kind, format }) => template(kind, format),
} satisfies Handlers;
