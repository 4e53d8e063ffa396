/** Gallons have one decimal. Rounding each result to it keeps floating point from drifting. */
export const tenths = (gallons: number): number => Math.round(gallons * 10) / 10;

export function sumGallons<Item>(items: readonly Item[], gallonsOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += gallonsOf(item);
  return tenths(total);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
