import { useSyncExternalStore } from 'react';

interface ListStore<Item> {
  /** Adds an item, and returns the way to take it out again. */
  add(item: Item): () => void;
  useItems(): { id: number; item: Item; remove: () => void }[];
}

/** A list that code outside React adds to, and one component shows. */
export function createListStore<Item>(): ListStore<Item> {
  let entries: ReturnType<ListStore<Item>['useItems']> = [];
  let lastId = 0;
  const listeners = new Set<() => void>();

  function publish(next: typeof entries) {
    entries = next;
    for (const listener of listeners) listener();
  }
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  return {
    add(item) {
      const id = ++lastId;
      const remove = () => publish(entries.filter((entry) => entry.id !== id));
      publish([...entries, { id, item, remove }]);
      return remove;
    },
    useItems: () => useSyncExternalStore(subscribe, () => entries),
  };
}
