import { notFound, refusal } from '@ullage/contract/errors';
import type { SheetFormat } from '@ullage/contract/imports';
import type { Load } from '@ullage/contract/loads';
import type { Download } from '@ullage/contract/operations/operation';
import { figure } from '@ullage/dispatch/words';
import { loadHeaders, loadRows } from '@ullage/intake/sheets/load-sheet';
import { type OutCell, writeSheet } from '@ullage/intake/sheets/write-sheet';
import type { Call, Handlers } from '../call.ts';
import { findLoads } from '../loads/find.ts';
import { readLoads } from '../loads/read.ts';
import { mapPolitely } from '../politely.ts';

export const MAX_EXPORT_ROWS = 100_000;
const PAGE = 1000;

async function sheetOf(
  pages: AsyncIterable<Load[]>,
  format: SheetFormat,
  { catalog }: Call,
): Promise<Download> {
  const rows: OutCell[][][] = [];
  let count = 0;
  for await (const loads of pages) {
    const page = (await mapPolitely(loads, (load) => loadRows(load, catalog))).flat();
    rows.push(page);
    count += page.length;
    if (count > MAX_EXPORT_ROWS) {
      throw refusal('OUT_OF_RANGE', `These loads make more than ${figure(MAX_EXPORT_ROWS)} rows.`, {
        hint: 'Export fewer days at a time.',
        extra: { min: 0, max: MAX_EXPORT_ROWS },
      });
    }
  }
  return writeSheet('loads', format, loadHeaders, rows.flat());
}

export const exportHandlers = {
  exportLoads({ format, ...filters }, call) {
    async function* pages() {
      let cursor: string | undefined;
      do {
        const { items, next_cursor } = await findLoads({ ...filters, limit: PAGE, cursor }, call);
        yield items.map((load): Load => JSON.parse(load));
        cursor = next_cursor ?? undefined;
      } while (cursor);
    }
    return sheetOf(pages(), format, call);
  },

  exportChosenLoads({ format, ids }, call) {
    async function* pages() {
      for (let start = 0; start < ids.length; start += PAGE) {
        const some = ids.slice(start, start + PAGE);
        const loads = await readLoads(call.db, call.caller.organizationId, some);
        const unknown = some.findIndex((id) => !loads.has(id));
        if (unknown >= 0) throw notFound('load', `ids[${start + unknown}]`);
        yield some.map((id) => loads.get(id) as Load);
      }
    }
    return sheetOf(pages(), format, call);
  },
} satisfies Handlers;
