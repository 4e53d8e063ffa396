import { setImmediate } from 'node:timers/promises';

const ITEMS_A_TURN = 250;
/** How long a computation may keep the thread. */
const TURN_MS = 1;

/** Maps a long list, letting other requests be answered meanwhile. */
export async function mapPolitely<Item, Result>(
  items: Item[],
  map: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    if (index % ITEMS_A_TURN === ITEMS_A_TURN - 1) await setImmediate();
    results.push(map(item, index));
  }
  return results;
}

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
