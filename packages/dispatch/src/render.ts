import type { Load, Status } from '@ullage/contract/loads';
import type { Site } from '@ullage/contract/records';
import { transitions } from './life-cycle.ts';
import type { Plan } from './plan.ts';
import { isoIn, type Span } from './time.ts';

type Standing = Pick<Load, 'status' | 'allowed_transitions' | 'status_set_by' | 'status_set_at'>;

/** All of a load that its draft decides. */
export type LoadContent = Omit<Load, 'id' | 'number' | 'version' | keyof Standing>;

export const standing = (status: Status, by: string, now: number): Standing => ({
  status,
  allowed_transitions: transitions[status],
  status_set_by: by,
  status_set_at: new Date(now).toISOString(),
});

/** A plan without errors, as it is stored and answered: with the names of all that it refers to. */
export function renderPlan(plan: Plan, trip: Span | undefined): LoadContent {
  const { terminal, driver, tractor, trailer, zone } = plan;
  const timed = plan.startAt !== undefined && trip;
  return {
    reference: plan.reference,
    notes: plan.notes,
    start_at: timed ? isoIn(timed.start, zone) : null,
    end_at: timed ? isoIn(timed.end, zone) : null,
    terminal_id: terminal?.id ?? null,
    terminal_name: terminal?.name ?? null,
    driver_id: driver?.id ?? null,
    driver_name: driver?.name ?? null,
    tractor_id: tractor?.id ?? null,
    tractor_code: tractor?.code ?? null,
    trailer_id: trailer?.id ?? null,
    trailer_code: trailer?.code ?? null,
    assignments: plan.stops.map((stop) => {
      const [site, window] = [stop.site as Site, stop.window as Span];
      return {
        site_id: site.id,
        site_name: site.name,
        site_code: site.code ?? null,
        timezone: stop.zone,
        window_start: isoIn(window.start, stop.zone),
        window_end: isoIn(window.end, stop.zone),
        line_items: stop.lines.map(({ tank, product, quantity, supplier }) => ({
          tank_id: tank.id,
          tank_code: tank.code,
          product_id: product.id,
          product_name: product.name,
          quantity,
          supplier,
        })),
      };
    }),
  };
}
