import * as z from 'zod';
import { id, text } from '../fields.ts';
import { MAX_BULK_LOADS } from '../gate.ts';
import { download, importKind, importResult, sheetFormat, sheetReading, table } from '../imports.ts';
import { loadOperations } from './loads.ts';
import type { OperationGroup } from './operation.ts';

const downloads = {
  method: 'GET',
  role: 'viewer',
  effect: 'read',
  download: true,
  output: download,
} as const;
const format = sheetFormat.default('csv');

export const importOperations = {
  readImport: {
    summary:
      'Read a file (CSV, TSV or xlsx), pasted text or a mended table into drafts and findings by row. Nothing is written.',
    method: 'POST',
    path: '/api/imports',
    role: 'dispatcher',
    effect: 'read',
    bulk: true,
    upload: true,
    input: z.strictObject({
      kind: importKind.default('loads'),
      /** In base64. */
      file: z.string().optional(),
      sheet: text().optional(),
      text: z.string().optional(),
      table: table.optional(),
    }),
    output: sheetReading,
  },
  importRecords: {
    summary: 'Save the sound rows of a table of records (an admin may) or of readings. It repeats safely.',
    method: 'POST',
    path: '/api/imports/records',
    role: 'dispatcher',
    effect: 'write',
    bulk: true,
    input: z.strictObject({ kind: importKind.exclude(['loads']), table }),
    output: importResult,
  },
  rememberColumns: {
    summary: 'Keep how these columns are matched, for the next sheet with the same headers.',
    method: 'POST',
    path: '/api/imports/columns',
    role: 'dispatcher',
    effect: 'write',
    status: 204,
    input: z.strictObject({ kind: importKind, columns: table.shape.columns }),
    output: z.void(),
  },
  getImportTemplate: {
    ...downloads,
    summary: 'Download a sheet to fill in, with one example row.',
    path: '/api/imports/templates/:kind',
    input: z.strictObject({ kind: importKind, format }),
  },
  exportLoads: {
    ...downloads,
    summary: 'Download the loads that listLoads finds, as a sheet that can be imported.',
    path: '/api/exports/loads',
    bulk: true,
    input: loadOperations.listLoads.input.omit({ limit: true, cursor: true }).extend({ format }),
  },
  exportChosenLoads: {
    ...downloads,
    summary: 'Download these loads, in this order, as a sheet that can be imported.',
    method: 'POST',
    path: '/api/exports/loads',
    bulk: true,
    input: z.strictObject({ ids: z.array(id).min(1).max(MAX_BULK_LOADS), format }),
  },
} as const satisfies OperationGroup;
