import { setImmediate } from 'node:timers/promises';

/** How long a computation may keep the thread. */
const TURN_MS = 1;

/** Runs a computation that yields often to its end, letting other requests be answered meanwhile. */
export async function finishPolitely<Result>(steps: Generator<void, Result>): Promise<Result> {
  for (let turnEnds = performance.now() + TURN_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
}

function* mapping<Item, Result>(items: Item[], map: (item: Item, index: number) => Result) {
  const results: Result[] = [];
  for (const item of items) {
    results.push(map(item, results.length));
    yield;
  }
  return results;
}

export const mapPolitely = <Item, Result>(
  items: Item[],
  map: (item: Item, index: number) => Result,
): Promise<Result[]> => finishPolitely(mapping(items, map));
