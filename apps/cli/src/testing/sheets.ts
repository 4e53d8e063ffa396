import { readFileSync } from 'node:fs';
import type { Client } from '@ullage/contract/client';
import type { ImportKind, ImportResult } from '@ullage/contract/imports';
import { type ImportOptions, importSheet } from '../import/import-sheet.ts';
import { dayAhead } from './company.ts';
import type { Organization, Stack } from './stack.ts';

/** A sheet of docs/samples, with its loads moved to next week. */
export const sample = (kind: ImportKind): string =>
  readFileSync(new URL(`../../../../docs/samples/${kind}.csv`, import.meta.url), 'utf8').replace(
    /2027-06-(1\d)(?= )/g,
    (_, day) => dayAhead(day - 7),
  );

/** Imports a sheet as the command does. */
export async function importFile(
  client: Client,
  kind: ImportKind,
  file: string | Uint8Array,
  options: ImportOptions = {},
): Promise<ImportResult> {
  const { result } = await importSheet(client, kind, Buffer.from(file).toString('base64'), options, () => {});
  return result as ImportResult;
}

export const companyKinds = ['terminals', 'tanks', 'drivers', 'trailers'] as const;

/** A new organization that holds the company of docs/samples. */
export async function sampleCarrier(stack: Stack): Promise<Organization> {
  const organization = await stack.organization();
  for (const kind of companyKinds) await importFile(organization.admin, kind, sample(kind));
  return organization;
}
