import type { Query } from '@tanstack/react-query';
import type { Changes } from '@ullage/contract/events';
import { queryClient } from './query-client.ts';

type Topic = Changes['topics'][number];

/** However fast others write, a screen reads again no more often than this. */
const REST_MS = 250;

const waiting = new Set<Topic>();
let refreshing = false;

/** Such a query is only marked as out of date, and reads again at its own pace. */
const isCostly = ({ meta }: Query) => Boolean(meta?.costly);

async function refreshWaiting(): Promise<void> {
  refreshing = true;
  while (waiting.size > 0) {
    const topics = [...waiting];
    waiting.clear();
    const predicate = ({ queryKey, meta }: Query) =>
      !meta?.patched && topics.some((topic) => queryKey.includes(topic));
    // A first fetch is not restarted, and may have read from before the change, so it gets another round.
    const tooEarly = queryClient.isFetching({
      predicate: (query) => predicate(query) && (!query.state.data || isCostly(query)),
    });
    void queryClient.invalidateQueries({ predicate, refetchType: 'none' });
    await queryClient.refetchQueries({
      type: 'active',
      predicate: (query) => predicate(query) && !isCostly(query),
    });
    if (tooEarly) for (const topic of topics) waiting.add(topic);
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  refreshing = false;
}

/**
 * Reads again each query that has one of these topics anywhere in its key. So a query stays live by naming
 * what it depends on: `['forecast', 'loads', 'readings']`.
 */
export function refreshTopics(topics: Topic[]): void {
  for (const topic of topics) waiting.add(topic);
  if (!refreshing) void refreshWaiting();
}
