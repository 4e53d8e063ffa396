import { notFound } from '@ullage/contract/errors';
import { asFinding, type Finding, fieldLabel } from '@ullage/contract/findings';
import type { Load, Paperwork } from '@ullage/contract/loads';
import { balancesOf } from './balance.ts';
import type { Catalog } from './catalog.ts';
import { tenths } from './gallons.ts';
import { correctionFactor, densityOf } from './net-gallons.ts';
import { isoIn, MINUTE } from './time.ts';
import { figure, gal } from './words.ts';

/** How far ahead of ours another clock may run. */
export const CLOCK_SLACK = 10 * MINUTE;
/** A batch's true density is not ours, so the terminal's net figure may differ by this share. */
const NET_SLACK = 0.003;

const invalid = (field: string, rule: string, message: string): Finding => ({
  kind: 'VALIDATION',
  field,
  rule,
  message,
});

const isDelivered = ({ status }: Load) => status === 'delivered' || status === 'reconciled';
const isLifted = (load: Load) => load.status === 'loaded' || isDelivered(load);

function checkBol({ products }: NonNullable<Paperwork['bol']>, catalog: Catalog): Finding[] {
  return products.flatMap(({ product_id, gross, net, temperature_f }, index): Finding[] => {
    const path = `bol.products[${index}]`;
    const product = catalog.products.get(product_id);
    if (!product) return [asFinding(notFound('product', `${path}.product_id`), 'unknown_id')];
    // The formula is for petroleum, and DEF is mostly water.
    if (net == null || temperature_f == null || product.family === 'def') return [];
    const expected = tenths(gross * correctionFactor(densityOf(product), temperature_f));
    if (Math.abs(net - expected) <= Math.max(1, gross * NET_SLACK)) return [];
    return [
      {
        rule: 'net_gallons_unlikely',
        field: `${path}.net`,
        message: `${gal(gross)} of ${product.name} at ${figure(temperature_f)} °F is about ${gal(expected)} net, not ${gal(net)}.`,
        hint: 'Check the three figures against the paper. If they match it, they stand.',
      },
    ];
  });
}

/** Faults in the paperwork itself. No planning rule applies to what already happened. */
export function checkPaperwork(load: Load, paperwork: Paperwork, catalog: Catalog, now: number): Finding[] {
  const { bol, drops = [], readings = [], delivered_at } = paperwork;
  const early = (['bol', 'delivered_at', 'drops', 'readings'] as const).filter(
    (field) => paperwork[field] && !(field === 'bol' ? isLifted(load) : isDelivered(load)),
  );
  const tanks = load.assignments.flatMap(({ line_items }) => line_items.map(({ tank_id }) => tank_id));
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
      const { dropped, retained } = drop ?? line;
      return {
        ...line,
        dropped: delivered ? dropped : undefined,
        retained: delivered ? retained : undefined,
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
  return balancesOf(load, tolerance_pct).flatMap(({ within, ...balance }, index) => {
    const { product_id, lifted = 0, dropped, retained, difference } = balance;
    if (within) return [];
    return {
      rule: 'out_of_tolerance',
      field: `bol.products[${index}].gross`,
      message: `${catalog.products.get(product_id)?.name}: ${gal(lifted)} lifted, ${gal(dropped)} dropped and ${gal(retained)} retained. The ${gal(Math.abs(difference))} between them is more than ${tolerance_pct}%.`,
      extra: balance,
    };
  });
}
