import type { Load } from '@ullage/contract/loads';
import { draftOf, openStatuses } from '@ullage/dispatch/life-cycle';
import { readPlan } from '@ullage/dispatch/plan';
import { renderPlan } from '@ullage/dispatch/render';
import type { Write } from '../write.ts';
import { storing } from './save.ts';

/** A handful of ids is looked for by the database; for more, every open load is read. */
const FEW = 20;

/** Open loads show a record's new name. Finished ones keep the name that it had then. */
export async function renameInOpenLoads(write: Write, recordIds: string[]): Promise<void> {
  if (recordIds.length === 0) return;
  const { trx, catalog, organizationId } = write;
  const rows = await trx
    .selectFrom('loads')
    .select('document')
    .where('organization_id', '=', organizationId)
    .where('status', 'in', openStatuses)
    .$if(recordIds.length <= FEW, (query) =>
      query.where(({ or, eb }) => or(recordIds.map((id) => eb('document', 'like', `%${id}%`)))),
    )
    .execute();

  const loads = rows.flatMap(({ document }) => {
    const load: Load = JSON.parse(document);
    const { plan } = readPlan(draftOf(load), catalog, load);
    const trip = { start: Date.parse(load.start_at ?? ''), end: Date.parse(load.end_at ?? '') };
    const renamed = { ...load, ...renderPlan(plan, trip) };
    return JSON.stringify(renamed) === document ? [] : renamed;
  });
  if (loads.length > 0) write.send(storing(write, loads, loads));
}
