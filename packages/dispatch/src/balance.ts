import { type Load, lineItemsOf } from '@ullage/contract/loads';
import { sumGallons, tenths } from './gallons.ts';

/** One product's gross gallons, at the rack and at the tanks. */
export interface Balance {
  product_id: string;
  planned: number;
  /** Undefined until the bill of lading is entered. */
  lifted: number | undefined;
  dropped: number;
  retained: number;
  /** Lifted, less dropped and retained. */
  difference: number;
  within: boolean;
}

export function balancesOf(load: Load, tolerancePct: number): Balance[] {
  const { bol } = load;
  const lines = lineItemsOf(load);
  const products = new Set([...lines, ...(bol?.products ?? [])].map(({ product_id }) => product_id));
  return [...products].map((product_id) => {
    const own = lines.filter((line) => line.product_id === product_id);
    const lifted =
      bol && sumGallons(bol.products, (item) => (item.product_id === product_id ? item.gross : 0));
    const planned = sumGallons(own, ({ quantity }) => quantity);
    const dropped = sumGallons(own, (line) => line.dropped ?? line.quantity);
    const retained = sumGallons(own, (line) => line.retained ?? 0);
    const difference = tenths((lifted ?? planned) - tenths(dropped + retained));
    // Rounded, or floating point would put a difference right at the tolerance outside it.
    const within =
      Math.round(Math.abs(difference) * 1e6) <= Math.round((lifted ?? planned) * tolerancePct * 1e4);
    return { product_id, planned, lifted, dropped, retained, difference, within };
  });
}
