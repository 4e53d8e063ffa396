import type { Finding } from '@ullage/contract/findings';
import { cellOf, type SheetColumn, type SheetItem } from '@ullage/contract/imports';
import type { Call } from '../call.ts';
import { batchIndexOf, judgeMany } from '../loads/create-many.ts';
import { mapPolitely } from '../politely.ts';

/** Runs the rules on the loads that could be read, and puts each finding on the cell that it came from. */
export async function judgeLoads(
  call: Call,
  items: SheetItem[],
  columns: SheetColumn[],
): Promise<SheetItem[]> {
  const drafts = items.map(({ load, errors }) => (errors.length === 0 ? load : undefined));
  const rowOf = (index: number) => items[index]?.rows[0];
  const results = await judgeMany(call, drafts, true, (index) => `the load in row ${rowOf(index)}`);
  return mapPolitely(items, (item, index) => {
    const { errors = [], warnings = [], existing } = results[index] ?? {};
    const repeats = existing && rowOf(batchIndexOf(existing.id));
    if (repeats) return { ...item, warnings: [], repeats };
    if (existing) return { ...item, warnings: [], existing };
    const placed = <Found extends Finding>(found: Found) => ({ ...found, ...cellOf(item, columns, found) });
    return {
      ...item,
      errors: [...item.errors, ...errors.map(placed)],
      warnings: [...item.warnings, ...warnings.map(placed)],
    };
  });
}
