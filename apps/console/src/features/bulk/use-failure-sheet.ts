import { downloadCsv } from '../../ui/files.ts';
import { useRecords } from '../records/use-records.ts';
import type { BulkRow } from './use-bulk-create.ts';

/** Downloads failed rows as a sheet: a line for each tank, records by name, and what was wrong. */
export function useFailureSheet(): (rows: BulkRow[]) => Promise<void> {
  const sites = useRecords('sites').data;
  const tanks = useRecords('tanks').data;
  const products = useRecords('products').data;
  const terminals = useRecords('terminals').data;
  const drivers = useRecords('drivers').data;
  const tractors = useRecords('tractors').data;
  const trailers = useRecords('trailers').data;

  const linesOf = ({ label, draft, findings }: BulkRow) =>
    atLeastOne(draft.assignments).flatMap((stop) =>
      atLeastOne(stop.line_items).map((line) => ({
        load: label,
        reference: draft.reference,
        site: sites?.get(stop.site_id ?? '')?.name,
        tank: tanks?.get(line.tank_id ?? '')?.code,
        product: products?.get(line.product_id ?? '')?.name,
        gallons: line.quantity,
        supplier: line.supplier,
        window_start: stop.window_start,
        window_end: stop.window_end,
        start_at: draft.start_at,
        terminal: terminals?.get(draft.terminal_id ?? '')?.name,
        driver: drivers?.get(draft.driver_id ?? '')?.name,
        tractor: tractors?.get(draft.tractor_id ?? '')?.code,
        trailer: trailers?.get(draft.trailer_id ?? '')?.code,
        notes: draft.notes,
        problem: findings.map(({ message }) => message).join(' '),
      })),
    );

  return (rows) => downloadCsv('loads-not-created.csv', rows.flatMap(linesOf));
}

/** A row that failed for having no stop or no line must still be in the sheet. */
const atLeastOne = <Item>(items: Item[] | undefined): Partial<Item>[] => (items?.length ? items : [{}]);
