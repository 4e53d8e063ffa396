import type { Difference, Load } from '@ullage/contract/loads';

/** Each value that a person chose, by its path, with its name where it is an id. */
export function valuesOf(load: Load): Map<string, [unknown, (string | null)?]> {
  const values = new Map<string, [unknown, (string | null)?]>([
    ['status', [load.status]],
    ['reference', [load.reference]],
    ['notes', [load.notes]],
    ['start_at', [load.start_at]],
    ['terminal_id', [load.terminal_id, load.terminal_name]],
    ['driver_id', [load.driver_id, load.driver_name]],
    ['tractor_id', [load.tractor_id, load.tractor_code]],
    ['trailer_id', [load.trailer_id, load.trailer_code]],
    ['delivered_at', [load.delivered_at]],
    ['bol.number', [load.bol?.number]],
  ]);
  load.bol?.products.forEach((lifted, index) => {
    for (const [key, value] of Object.entries(lifted)) values.set(`bol.products[${index}].${key}`, [value]);
  });
  load.assignments.forEach((stop, stopIndex) => {
    const path = `assignments[${stopIndex}]`;
    values.set(`${path}.site_id`, [stop.site_id, stop.site_name]);
    values.set(`${path}.window_start`, [stop.window_start]).set(`${path}.window_end`, [stop.window_end]);
    stop.line_items.forEach((line, lineIndex) => {
      const linePath = `${path}.line_items[${lineIndex}]`;
      values.set(`${linePath}.tank_id`, [line.tank_id, line.tank_code]);
      values.set(`${linePath}.product_id`, [line.product_id, line.product_name]);
      for (const key of ['quantity', 'supplier', 'dropped', 'retained', 'reading'] as const) {
        values.set(`${linePath}.${key}`, [line[key]]);
      }
    });
  });
  return values;
}

export function diffLoads(before: Load, after: Load): Difference[] {
  const [old, fresh] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...fresh.keys(), ...old.keys()])].flatMap((field) => {
    const [from = null, from_name] = old.get(field) ?? [];
    const [to = null, to_name] = fresh.get(field) ?? [];
    return from === to
      ? []
      : { field, from, to, from_name: from_name ?? undefined, to_name: to_name ?? undefined };
  });
}
