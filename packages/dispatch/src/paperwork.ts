import { notFound } from '@ullage/contract/errors';
import { asFinding, type Finding, fieldLabel } from '@ullage/contract/findings';
import { type Load, lineItemsOf, type Paperwork } from '@ullage/contract/loads';
import { balancesOf } from './balance.ts';
import type { Catalog } from './catalog.ts';
import { checkNet } from './net-gallons.ts';
import { isoIn, MINUTE } from './time.ts';
import { gal } from './words.ts';

/** How far ahead of ours another clock may run. */
export const CLOCK_SLACK = 10 * MINUTE;

const invalid = (field: string, rule: string, message: string): Finding => ({
  kind: 'VALIDATION',
  field,
  rule,
  message,
});

const isDelivered = ({ status }: Load) => status === 'delivered' || status === 'reconciled';
export const isLifted = (load: Load) => load.status === 'loaded' || isDelivered(load);

function checkBol({ products }: NonNullable<Paperwork['bol']>, catalog: Catalog): Finding[] {
  return products.flatMap((lifted, index): Finding[] => {
    const path = `bol.products[${index}]`;
    const product = catalog.products.get(lifted.product_id);
    return product
      ? checkNet(product, lifted, `${path}.net`)
      : [asFinding(notFound('product', `${path}.product_id`), 'unknown_id')];
  });
}

/** Faults in the paperwork itself. No planning rule applies to what already happened. */
export function checkPaperwork(load: Load, paperwork: Paperwork, catalog: Catalog, now: number): Finding[] {
  const { bol, drops = [], readings = [], delivered_at } = paperwork;
  const early = (['bol', 'delivered_at', 'drops', 'readings'] as const).filter(
    (field) => paperwork[field] && !(field === 'bol' ? isLifted(load) : isDelivered(load)),
  );
  const tanks = lineItemsOf(load).map(({ tank_id }) => tank_id);
  return [
    ...early.map((field) =>
      invalid(field, 'too_early', `This step does not record the ${fieldLabel(field)}. Leave it out.`),
    ),
    ...(bol ? checkBol(bol, catalog) : []),
    ...(delivered_at && Date.parse(delivered_at) > now + CLOCK_SLACK
      ? [invalid('delivered_at', 'in_the_future', 'The delivery time is in the future.')]
      : []),
    ...drops.flatMap(({ assignment, line_item }, index) =>
      load.assignments[assignment]?.line_items[line_item]
        ? []
        : invalid(
            `drops[${index}].line_item`,
            'unknown_line',
            `${load.number} has no such line. Both indexes start at 0.`,
          ),
    ),
    ...readings.flatMap(({ tank_id }, index) =>
      tanks.includes(tank_id) ? [] : asFinding(notFound('tank', `readings[${index}].tank_id`), 'unknown_id'),
    ),
  ];
}

/** The load with its new paperwork, and without any that its status takes back. */
export function withPaperwork(load: Load, paperwork: Paperwork, now: number): Load {
  const delivered = isDelivered(load);
  const assignments = load.assignments.map((stop, stopIndex) => ({
    ...stop,
    line_items: stop.line_items.map((line, lineIndex) => {
      const drop = paperwork.drops?.findLast(
        ({ assignment, line_item }) => assignment === stopIndex && line_item === lineIndex,
      );
      const read = paperwork.readings?.findLast(({ tank_id }) => tank_id === line.tank_id);
      const { dropped, retained } = drop ?? line;
      return {
        ...line,
        dropped: delivered ? dropped : undefined,
        retained: delivered ? retained : undefined,
        reading: delivered ? (read?.volume ?? line.reading) : undefined,
      };
    }),
  }));
  const bol = isLifted(load) ? (paperwork.bol ?? load.bol) : undefined;
  const deliveredAt = paperwork.delivered_at ?? load.delivered_at;
  const zone = load.assignments[0]?.timezone ?? 'UTC';
  const unknownDrop = assignments.some(({ line_items }) =>
    line_items.some(({ dropped }) => dropped === undefined),
  );
  return {
    ...load,
    assignments,
    bol,
    delivered_at: delivered ? isoIn(deliveredAt ? Date.parse(deliveredAt) : now, zone) : undefined,
    gallons_assumed: isLifted(load) ? !bol || (delivered && unknownDrop) : undefined,
  };
}

export function checkReconciling(load: Load, catalog: Catalog): Finding[] {
  if (load.gallons_assumed) {
    const missing = load.bol ? 'the gallons dropped' : 'the bill of lading';
    const message = `The gallons of ${load.number} are only assumed. Enter ${missing} before reconciling.`;
    return [{ kind: 'MISSING_FIELD', field: load.bol ? 'drops' : 'bol', rule: 'gallons_assumed', message }];
  }
  const { tolerance_pct } = catalog.organization.thresholds;
  return balancesOf(load, tolerance_pct).flatMap(({ within, ...balance }) => {
    const { product_id, lifted = 0, dropped, retained, difference } = balance;
    if (within) return [];
    const index = load.bol?.products.findIndex((item) => item.product_id === product_id) ?? -1;
    return {
      rule: 'out_of_tolerance',
      field: index < 0 ? 'bol.products' : `bol.products[${index}].gross`,
      message: `${catalog.products.get(product_id)?.name}: ${gal(lifted)} lifted, ${gal(dropped)} dropped and ${gal(retained)} retained. The ${gal(Math.abs(difference))} between them is more than ${tolerance_pct}%.`,
      extra: balance,
    };
  });
}
