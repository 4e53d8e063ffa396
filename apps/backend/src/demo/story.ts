import type { Change, Load } from '@ullage/contract/loads';
import { balancesOf } from '@ullage/dispatch/balance';
import type { Catalog } from '@ullage/dispatch/catalog';
import { correctionFactor, densityOf } from '@ullage/dispatch/net-gallons';
import { HOUR, MINUTE } from '@ullage/dispatch/time';

/** What will happen to a load, and when. */
export type Step = [at: number, change: Change];

function bolOf(load: Load, catalog: Catalog, random: () => number) {
  const temperature_f = Math.round(48 + random() * 20);
  return {
    number: String(700_000 + Math.floor(random() * 99_999)),
    products: balancesOf(load, 0).map(({ product_id, planned: gross }) => {
      const density = densityOf(catalog.products.get(product_id) ?? { lb_per_gal: 6.2 });
      return {
        product_id,
        gross,
        net: Math.round(gross * correctionFactor(density, temperature_f)),
        temperature_f,
      };
    }),
  };
}

/** A load's life. Most go to plan; now and then one is late, held, cancelled or short. */
export function stepsOf(load: Load, catalog: Catalog, random: () => number, now: number): Step[] {
  if (!load.start_at || !load.end_at) return [];
  const [start, end] = [Date.parse(load.start_at), Date.parse(load.end_at)];
  const step = (at: number, to: Load['status'], more = {}): Step => [
    at,
    { action: 'transition', to, ...more },
  ];
  const luck = random();
  if (luck < 0.02) return [step(start - 9 * HOUR, 'cancelled', { reason: 'The customer cancelled.' })];
  if (start > now && luck < 0.08)
    return [step(now - HOUR, 'on_hold', { reason: 'Credit hold, until accounts release it.' })];

  const serial = Number(load.number.slice(2));
  // One in two days, so that one or two wait for a supervisor.
  const short = serial % 60 === 1 ? 60 + Math.round(luck * 24) * 10 : 0;
  const drops = load.assignments.flatMap(({ line_items }, assignment) =>
    line_items.map(({ quantity }, line_item) => ({
      assignment,
      line_item,
      dropped: quantity - (assignment + line_item === 0 ? short : 0),
    })),
  );
  const dispatched = step(start - 3 * HOUR, 'dispatched');
  const loaded = step(start + 30 * MINUTE, 'loaded', { bol: bolOf(load, catalog, random) });
  // Whatever the hour, the board has one that is late, one without its BOL, and one still at the rack.
  const turn = serial % 5;
  const lately = (at: number) => at < now && now - at < 4 * HOUR;
  const closes = Date.parse(load.assignments.at(-1)?.window_end ?? '');
  if (turn === 0 && lately(closes)) return [dispatched, loaded];
  if (turn === 2 && lately(end))
    return [dispatched, step(loaded[0], 'loaded'), step(end, 'delivered', { drops })];
  if (turn === 3 && lately(start + HOUR)) return [dispatched];
  return [
    dispatched,
    loaded,
    step(end - 15 * MINUTE, 'delivered', { drops }),
    ...(short && now - end < 72 * HOUR ? [] : [step(end + 20 * HOUR, 'reconciled')]),
  ];
}
