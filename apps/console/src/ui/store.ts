import { useSyncExternalStore } from 'react';

interface Store<Value> {
  get(): Value;
  set(value: Value): void;
  /** Renders again only when the part that is picked changes. */
  usePart<Part>(pick: (value: Value) => Part): Part;
  useValue(): Value;
}

/** A value that code outside React may set, and any component may show. */
export function createStore<Value>(initial: Value): Store<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  function subscribe(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    usePart: (pick) => useSyncExternalStore(subscribe, () => pick(value)),
    useValue: () => useSyncExternalStore(subscribe, () => value),
  };
}

interface ListStore<Item> {
  /** Adds an item, and returns the way to take it out again. */
  add(item: Item): () => void;
  useItems(): { id: number; item: Item; remove: () => void }[];
}

export function createListStore<Item>(): ListStore<Item> {
  const entries = createStore<ReturnType<ListStore<Item>['useItems']>>([]);
  let lastId = 0;
  return {
    add(item) {
      const id = ++lastId;
      const remove = () => entries.set(entries.get().filter((entry) => entry.id !== id));
      entries.set([...entries.get(), { id, item, remove }]);
      return remove;
    },
    useItems: entries.useValue,
  };
}
