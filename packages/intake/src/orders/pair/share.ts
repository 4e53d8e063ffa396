import { byStart, gap, type Mark } from '../scan/marks.ts';

/**
 * Gives each item to the anchor before or after it: products to gallons, lines to sites, lines to days.
 * Between two anchors the items part at the largest break. Where breaks are equal, they follow the
 * pattern that the first and last anchors set. Undefined where that does not settle it.
 */
export function share<Item extends Mark>(
  anchors: Mark[],
  items: Item[],
  gapOf: (a: Mark, b: Mark) => number = gap,
): Item[][] | undefined {
  const runs = Array.from({ length: anchors.length + 1 }, (): Item[] => []);
  for (const item of items.toSorted(byStart))
    runs[anchors.findLastIndex(({ start }) => start < item.start) + 1]?.push(item);
  const [leading = [], ...following] = runs;
  const trailing = following.at(-1) ?? [];
  const shares = [[...leading]];
  for (const [at, run] of following.entries()) {
    const [anchor, next] = [anchors[at], anchors[at + 1]];
    let cut = run.length;
    if (anchor && next) {
      const gaps = [...run, next].map((mark, index) => gapOf(run[index - 1] ?? anchor, mark));
      const largest = Math.max(...gaps);
      const usual = trailing.length === 0 && leading.length > 0 ? 0 : run.length - leading.length;
      cut = gaps.indexOf(largest) === gaps.lastIndexOf(largest) ? gaps.indexOf(largest) : usual;
      if (gaps[cut] !== largest) return undefined;
      shares.push(run.slice(cut));
    }
    shares[at]?.push(...run.slice(0, cut));
  }
  return shares;
}
