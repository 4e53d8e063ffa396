import type { ChangesCall } from '@ullage/contract/internal';
import type { Backend } from '../backend.ts';
import { JsonText } from '../call.ts';
import type { Db } from '../store/tables.ts';

const MAX_LOADS = 300;
const WAIT_MS = 20_000;

export async function revisionOf(db: Db, organization: string): Promise<number> {
  const query = db.selectFrom('organizations').select('revision').where('id', '=', organization);
  return (await query.executeTakeFirstOrThrow()).revision;
}

// Rows carry the revision that last wrote them, so any gap can be caught up with and no log need be kept.
async function changesBetween(
  db: Db,
  organization: string,
  since: number,
  revision: number,
): Promise<JsonText> {
  const [loads, topics] = await Promise.all([
    db
      .selectFrom('loads')
      .select('document')
      .where('organization_id', '=', organization)
      .where('revision', '>', since)
      .limit(MAX_LOADS + 1)
      .execute(),
    db
      .selectFrom('topics')
      .select('topic')
      .where('organization_id', '=', organization)
      .where('revision', '>', since)
      .execute(),
  ]);
  const tooMany = loads.length > MAX_LOADS;
  const names = JSON.stringify([...topics.map(({ topic }) => topic), ...(tooMany ? ['loads'] : [])]);
  const documents = tooMany ? '' : loads.map(({ document }) => document).join(',');
  return new JsonText(`{"revision":${revision},"topics":${names},"loads":[${documents}]}`);
}

/** What an organization has changed since a revision. Where that is nothing, it may wait a while for something. */
export async function nextChanges(
  { store: { reader: db }, changes }: Backend,
  { organization_id, since, wait }: ChangesCall,
  stopping: AbortSignal,
): Promise<JsonText> {
  const current = () => revisionOf(db, organization_id);
  let wake = () => {};
  const woken = new Promise<void>((resolve) => {
    wake = resolve;
  });
  const timer = setTimeout(wake, WAIT_MS);
  changes.on(organization_id, wake);
  stopping.addEventListener('abort', wake);
  try {
    let revision = await current();
    if (wait && revision === since && !stopping.aborted) revision = await woken.then(current);
    // A revision from the future means that the store was restored, and everything may differ.
    const from = since === undefined ? revision : since > revision ? 0 : since;
    return await changesBetween(db, organization_id, from, revision);
  } finally {
    clearTimeout(timer);
    changes.off(organization_id, wake);
    stopping.removeEventListener('abort', wake);
  }
}
