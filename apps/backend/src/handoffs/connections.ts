import { refusal } from '@ullage/contract/errors';
import type { Connections } from '@ullage/contract/handoffs';
import type { ParsedInput } from '@ullage/contract/operations';
import type { Handlers } from '../call.ts';
import type { ModelReader } from '../runs/model.ts';
import { settingsOf } from '../settings.ts';
import { refuseStale } from '../stale.ts';
import type { Db } from '../store/tables.ts';
import { namesPrivateAddress } from './outbound.ts';
import { type Endpoint, newSecret } from './webhook.ts';

interface Stored {
  version: number;
  reader?: ModelReader;
  endpoint?: Endpoint;
}
type Change = ParsedInput<'updateConnections'>;

/** With their secrets. */
export async function readConnections(db: Db, organizationId: string): Promise<Stored> {
  const row = await db
    .selectFrom('connections')
    .select('document')
    .where('organization_id', '=', organizationId)
    .executeTakeFirst();
  return row ? JSON.parse(row.document) : { version: 0 };
}

const shown = ({ version, reader, endpoint }: Stored, secret?: string): Connections => ({
  version,
  reader: reader ? { url: reader.url, model: reader.model, has_api_key: Boolean(reader.api_key) } : null,
  endpoint: endpoint ? { url: endpoint.url, secret } : null,
});

function nextReader(old: Stored['reader'], given: Change['reader']): Stored['reader'] {
  if (!given) return given === null ? undefined : old;
  // A key that followed the address to another host would be shown to whoever runs that host.
  const kept = old && new URL(old.url).origin === new URL(given.url).origin ? old.api_key : undefined;
  return { ...given, api_key: given.api_key === null ? undefined : (given.api_key ?? kept) };
}

function nextEndpoint(old: Stored['endpoint'], given: Change['endpoint']): Stored['endpoint'] {
  if (!given) return given === null ? undefined : old;
  return { url: given.url, secret: old && !given.new_secret ? old.secret : newSecret() };
}

/** Only to tell the admin at once. The guard itself is applied at each connection. */
function refusePrivate(change: Change): void {
  for (const name of ['reader', 'endpoint'] as const) {
    const url = change[name]?.url;
    if (!url || !(namesPrivateAddress(url) || new URL(url).hostname === 'localhost')) continue;
    throw refusal('VALIDATION', 'This is a private address, which this server may not call.', {
      field: `${name}.url`,
      hint: 'Whoever runs this server can allow it with ULLAGE_ALLOW_PRIVATE_ENDPOINTS=true.',
    });
  }
}

export const connectionHandlers = {
  getConnections: async (_, { db, caller }) => shown(await readConnections(db, caller.organizationId)),

  updateConnections: (change, call) =>
    call.write(async ({ trx, organizationId }) => {
      if (!settingsOf(call.backend).allowPrivate) refusePrivate(change);
      const old = await readConnections(trx, organizationId);
      refuseStale('connections', shown(old), change.version);
      const reader = nextReader(old.reader, change.reader);
      const endpoint = nextEndpoint(old.endpoint, change.endpoint);
      const next = { version: old.version + 1, reader, endpoint };
      const document = JSON.stringify(next);
      await trx
        .insertInto('connections')
        .values({ organization_id: organizationId, document })
        .onConflict((on) => on.column('organization_id').doUpdateSet({ document }))
        .execute();
      return shown(next, endpoint?.secret === old.endpoint?.secret ? undefined : endpoint?.secret);
    }),
} satisfies Handlers;
