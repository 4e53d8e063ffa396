import type { Client } from '@ullage/contract/client';
import type { Page } from '@ullage/contract/fields';
import { checkLoads, type Stored } from './check-loads.ts';
import type { Ledger } from './ledger.ts';
import type { Watcher } from './watchers.ts';
import { surely, until } from './writer.ts';

async function all<Item>(
  list: (page: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await surely(() => list({ limit: 500, cursor }));
    items.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return items;
}

const repeated = (values: unknown[]): unknown[] => {
  const seen = new Set();
  return values.filter((value) => seen.size === seen.add(value).size);
};

async function* checkReviews(api: Client, { decisions }: Ledger): AsyncGenerator<string> {
  for (const [id, { accepted, refused }] of decisions) {
    const { reason = '' } = (await surely(() => api.getReview({ id }))).verdict ?? {};
    if (!reason || refused.includes(reason) || accepted.some((other) => other !== reason))
      yield `not as told: review ${id} holds "${reason}"`;
  }
  const open = await all((page) => api.listReviews({ ...page, queue: 'needs_review' }));
  for (const { execution_id } of open) yield `twice: ${execution_id} made a second review item`;

  await until('runs ending', async () =>
    (await all((page) => api.listRuns({ ...page, status: 'running' }))).length > 0 ? undefined : true,
  );
  const read = await all((page) => api.listRuns({ ...page, status: 'completed' }));
  for (const tag of repeated(read.map(({ metadata }) => metadata.tag)))
    yield `twice: ${tag} made a second order`;
}

function* checkMessages({ messages }: Ledger): Generator<string> {
  for (const id of repeated(messages.map((message) => message.id)))
    yield `twice: message ${id} was sent again`;
  const latest = new Map<string, number>();
  for (const { load, version } of messages) {
    if (version < (latest.get(load) ?? 0)) yield `out of order: the messages of ${load}`;
    latest.set(load, version);
  }
}

/** Reads the whole store through the API, and answers each way in which it breaks a promise. */
export async function check(
  api: Client,
  ledger: Ledger,
  watchers: Watcher[],
): Promise<{ stored: number; violations: string[] }> {
  const loads: Stored[] = [];
  for (const load of await all(api.listLoads))
    loads.push({ ...load, history: await all((page) => api.listLoadHistory({ ...page, id: load.id })) });
  const violations = [...checkLoads(ledger.writes, loads), ...checkMessages(ledger)];
  for await (const violation of checkReviews(api, ledger)) violations.push(violation);

  const { revision } = await surely(() => api.getSession({}));
  // The last write may have been a refusal, which is no event.
  await surely(() => api.createDriver({ name: 'The last word' }));
  for (const watcher of watchers) {
    await until('events arriving', async () => (watcher.revision > revision ? true : undefined));
    for (const { id, number, version, history } of loads) {
      if (watcher.versions.get(id) !== version && Date.parse(history.at(-1)?.at ?? '') > watcher.rereadAt)
        violations.push(`missed event: ${number} v${version}`);
    }
  }
  return { stored: loads.length, violations };
}
