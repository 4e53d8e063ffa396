import type { SheetItem } from '@ullage/contract/imports';
import { check } from '@ullage/contract/parse';
import { type ReadingInput, readingInput } from '@ullage/contract/records';
import type { Directory } from './directory.ts';
import type { Host, Row } from './row.ts';
import { readTime } from './windows.ts';

/** One reading a row. A row at fault has none. */
export async function readReadings(
  rows: Row[],
  host: Host,
  directory: Directory,
): Promise<{ items: SheetItem[]; readings: (ReadingInput | undefined)[] }> {
  const firsts = new Map<string, { volume?: number; row: number }>();
  const readings: (ReadingInput | undefined)[] = [];
  const items = await host.map(rows, (row) => {
    const site = directory.site(row);
    const { tank } = directory.tankAndProduct(row, site);
    const volume = row.text('volume') ? row.figure('volume', 'gallons') : row.missing('volume', 'volume');
    const read_at = readTime(row, 'read_at', 'reading time', row.moment('date'));

    const first = firsts.get(`${tank?.id} ${read_at}`);
    if (row.errors.length === 0) {
      for (const error of check(readingInput, { tank_id: tank?.id, volume, read_at }).errors ?? []) {
        row.fail(error.field, error);
      }
      if (!first) firsts.set(`${tank?.id} ${read_at}`, { volume, row: row.number });
      else if (first.volume !== volume) {
        const message = `Row ${first.row} gives this tank another volume at the same time.`;
        row.fail('volume', { kind: 'VALIDATION', rule: 'conflicting_rows', message });
      }
    }
    readings.push(
      row.errors.length > 0 ? undefined : ({ tank_id: tank?.id, volume, read_at } as ReadingInput),
    );
    const label = site && tank ? `${site.name}, tank ${tank.code}` : '';
    return { rows: [row.number], label, errors: row.errors, warnings: [] };
  });
  return { items, readings };
}
