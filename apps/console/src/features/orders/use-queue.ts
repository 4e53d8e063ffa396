import { useQuery } from '@tanstack/react-query';
import type { Page } from '@ullage/contract/fields';
import { queryClient } from '../../api/query-client.ts';
import { refreshTopics } from '../../api/topics.ts';

type Topic = 'orders' | 'reviews';

/** A queue is worked from its old end, so only that end is read, however long it is. */
export const OLDEST = { limit: 100 };

const lists = (topic: Topic) => ({ queryKey: [topic, 'list'] });

/** The open item. It shows at once from its list, and stays open when it leaves that list. */
export function useOpenItem<Item extends { id: string }>(
  topic: Topic,
  id: string | undefined,
  read: (input: { id: string }) => Promise<Item>,
) {
  return useQuery({
    queryKey: [topic, 'one', id],
    queryFn: () => read({ id: id as string }),
    enabled: id !== undefined,
    staleTime: 0,
    initialData: () =>
      queryClient
        .getQueriesData<Page<Item>>(lists(topic))
        .flatMap(([, page]) => page?.items ?? [])
        .find((item) => item.id === id),
  });
}

/** Shows an item as a write has just left it. One that no longer waits leaves its list. */
export function rememberItem(topic: Topic, item: { id: string }, waits: boolean): void {
  // A read that is on its way may be from before the write.
  void queryClient.cancelQueries({ queryKey: [topic] });
  queryClient.setQueryData([topic, 'one', item.id], item);
  if (!waits) {
    queryClient.setQueriesData<Page<{ id: string }>>(
      lists(topic),
      (page) => page && { ...page, items: page.items.filter(({ id }) => id !== item.id) },
    );
  }
  refreshTopics(['orders', 'reviews']);
}
