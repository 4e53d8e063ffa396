import type { Product } from '@ullage/contract/records';
import { tenths } from '../gallons.ts';
import { DAY } from '../time.ts';
import type { Layout } from './trailers.ts';

/** What one tank can take from a load. */
export interface Want {
  product: Product;
  /** It gets nothing, or from `least` to `most` gallons. */
  least: number;
  most: number;
  /** It may not be left out. */
  required: boolean;
  due: number;
  dailyUsage: number;
}

export interface Fill {
  /** For each want. */
  gallons: number[];
  volume: number;
  pounds: number;
  /** From 0 to 1, by whichever of weight and volume binds. */
  fullness: number;
}

/** The search stops at a load this full, and follows no branch that could gain less than the rest. */
const FULL = 0.985;
const WORTH_FOLLOWING = 0.005;
/** Twelve compartments could be shared out in billions of ways. The likeliest come first. */
const MOST_STEPS = 250;

export const roundDown = (gallons: number): number => Math.floor(gallons / 10) * 10;

/**
 * Shares out a trailer's compartments. Each goes to the tank that would run low first with what it has so far,
 * so a site's tanks come due together. Where that leaves the truck short, the next neediest is tried.
 */
export function fillTrailer(layout: Layout, wants: Want[]): Fill | undefined {
  const { compartments, payload, metered } = layout;
  const heaviest = Math.max(...wants.map(({ product }) => product.lb_per_gal));
  const fullnessOf = (volume: number, pounds: number) => Math.max(volume / layout.volume, pounds / payload);
  let best: Fill | undefined;
  let steps = 0;

  const acceptable = ({ gallons }: Fill) =>
    wants.every(({ least, required }, index) => (gallons[index] ? gallons[index] >= least : !required));

  function neediest({ gallons }: Fill): number[] {
    const dues = wants.map(({ due, dailyUsage, required, least }, index) => {
      const given = gallons[index] as number;
      return required && given < least ? -Infinity : due + (given && (given / dailyUsage) * DAY);
    });
    return [...wants.keys()].sort((a, b) => (dues[a] as number) - (dues[b] as number) || a - b);
  }

  /** One compartment, emptied into these tanks in turn. */
  function pour(from: Fill, size: number, takers: number[]): Fill {
    const gallons = [...from.gallons];
    let { volume, pounds } = from;
    for (const index of takers) {
      const { most, least, product } = wants[index] as Want;
      const given = gallons[index] as number;
      const left = size - (volume - from.volume);
      const poured = tenths(Math.min(left, most - given, roundDown((payload - pounds) / product.lb_per_gal)));
      if (poured <= 0 || (index !== takers[0] && given + poured < least)) continue;
      gallons[index] = tenths(given + poured);
      volume += poured;
      pounds += poured * product.lb_per_gal;
    }
    return { gallons, volume, pounds, fullness: fullnessOf(volume, pounds) };
  }

  function search(fill: Fill, position: number, spare: number): void {
    if (fill.fullness > (best?.fullness ?? 0) && acceptable(fill)) best = fill;
    const size = compartments[position];
    const ceiling = Math.min(1, fullnessOf(fill.volume + spare, fill.pounds + spare * heaviest));
    const settled = () => best && (best.fullness >= FULL || ceiling < best.fullness + WORTH_FOLLOWING);
    if (size === undefined || settled() || ++steps > MOST_STEPS) return;

    const order = neediest(fill);
    for (const index of order) {
      // A meter can share one compartment among the tanks of one product.
      const sharing = (other: number) => other !== index && wants[other]?.product === wants[index]?.product;
      const next = pour(fill, size, metered ? [index, ...order.filter(sharing)] : [index]);
      if (next.gallons[index] !== fill.gallons[index]) search(next, position + 1, spare - size);
      if (settled()) return;
    }
    search(fill, position + 1, spare - size);
  }

  search({ gallons: wants.map(() => 0), volume: 0, pounds: 0, fullness: 0 }, 0, layout.volume);
  return best;
}
