import { tenths } from './gallons.ts';

/** What one compartment holds: gallons of the parcel at that index. */
export interface Filling {
  parcel: number;
  gallons: number;
}

/** How far some set of compartments gets: the parcels wholly stowed, and the gallons of the next one. */
interface Progress {
  stowed: number;
  partial: number;
  /** The compartment that was used last. */
  last: number;
}

const countBits = (set: number) => set.toString(2).replaceAll('0', '').length;

/**
 * Puts parcels (gallons that may not share a compartment) into compartments, or answers undefined if
 * no way exists. It is exact: parcels are stowed in order, and for every set of compartments it keeps
 * the order of use that gets furthest. Of the ways that work, it takes one with the fewest compartments.
 */
export function fitCompartments(
  compartments: readonly number[],
  parcels: readonly number[],
): (Filling | undefined)[] | undefined {
  if (parcels.length > compartments.length) return undefined;
  const furthest: Progress[] = [{ stowed: 0, partial: 0, last: -1 }];
  let chosen: number | undefined;

  for (let used = 0; used < 1 << compartments.length; used++) {
    const from = furthest[used];
    if (!from) continue;
    const wanted = parcels[from.stowed];
    if (wanted === undefined) {
      if (chosen === undefined || countBits(used) < countBits(chosen)) chosen = used;
      continue;
    }
    compartments.forEach((size, last) => {
      const next = used | (1 << last);
      if (next === used) return;
      const held = tenths(from.partial + size);
      const stowed = held >= wanted ? from.stowed + 1 : from.stowed;
      const partial = held >= wanted ? 0 : held;
      const rival = furthest[next];
      if (!rival || stowed > rival.stowed || (stowed === rival.stowed && partial > rival.partial)) {
        furthest[next] = { stowed, partial, last };
      }
    });
  }
  if (chosen === undefined) return undefined;

  const fillings: (Filling | undefined)[] = compartments.map(() => undefined);
  for (let used = chosen; used > 0; ) {
    const { last } = furthest[used] as Progress;
    used ^= 1 << last;
    const { stowed: parcel, partial } = furthest[used] as Progress;
    const rest = tenths((parcels[parcel] as number) - partial);
    fillings[last] = { parcel, gallons: Math.min(rest, compartments[last] as number) };
  }
  return fillings;
}
