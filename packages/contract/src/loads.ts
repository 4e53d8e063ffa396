import * as z from 'zod';
import { actor } from './accounts.ts';
import {
  between,
  gallons,
  id,
  instant,
  judged,
  name,
  paragraph,
  siteTime,
  someGallons,
  text,
  version,
  wholeBetween,
} from './fields.ts';
import { warning } from './findings.ts';

export const MAX_STOPS = 50;
export const MAX_LINES_PER_STOP = 30;

export const statuses = [
  'planned',
  'on_hold',
  'dispatched',
  'loaded',
  'delivered',
  'reconciled',
  'cancelled',
] as const;
export const status = z.enum(statuses);
export type Status = z.infer<typeof status>;

export const lineItemDraft = z.strictObject({
  tank_id: id,
  product_id: id,
  quantity: someGallons.describe('Gallons.'),
  supplier: text().nullish(),
});

export const assignmentDraft = z.strictObject({
  site_id: id,
  window_start: siteTime,
  window_end: siteTime,
  line_items: z.array(lineItemDraft).min(1).max(MAX_LINES_PER_STOP),
});

/** A load as it is written. An assignment is one stop on the trip. */
export const loadDraft = z.strictObject({
  reference: text().nullish(),
  notes: paragraph().nullish(),
  start_at: siteTime.nullish(),
  terminal_id: text(100).nullish(),
  driver_id: text(100).nullish(),
  tractor_id: text(100).nullish(),
  trailer_id: text(100).nullish(),
  assignments: z.array(assignmentDraft).min(1).max(MAX_STOPS).describe('The stops, in order.'),
});
export type LoadDraft = z.infer<typeof loadDraft>;

const bol = z.strictObject({
  number: name,
  products: z
    .array(
      z.strictObject({
        product_id: id,
        gross: someGallons,
        net: someGallons.nullish(),
        temperature_f: between(-58, 302).nullish(),
      }),
    )
    .min(1)
    .max(12),
});

const lineItem = lineItemDraft.extend({
  supplier: z.string().optional(),
  tank_code: z.string(),
  product_name: z.string(),
  /** Absent until entered: till then the planned quantity is assumed. */
  dropped: z.number().optional(),
  retained: z.number().optional(),
  /** The tank's level just after the drop, if it was read. */
  reading: z.number().optional(),
});

const assignment = assignmentDraft.extend({
  site_name: z.string(),
  site_code: z.string().nullable(),
  timezone: z.string(),
  line_items: z.array(lineItem),
});

const optionalText = z.string().nullable();

/** A stored load. Windows carry their site's offset, and the trip's times that of the first site. */
export const load = z.object({
  id: z.string(),
  number: z.string(),
  status,
  version: z.number(),
  allowed_transitions: z.array(status),
  status_set_by: z.string(),
  status_set_at: z.string(),
  reference: z.string(),
  notes: z.string(),
  start_at: optionalText,
  end_at: optionalText,
  terminal_id: optionalText,
  terminal_name: optionalText,
  driver_id: optionalText,
  driver_name: optionalText,
  tractor_id: optionalText,
  tractor_code: optionalText,
  trailer_id: optionalText,
  trailer_code: optionalText,
  assignments: z.array(assignment),
  bol: bol.optional(),
  delivered_at: z.string().optional(),
  /** From loading on: true until the BOL and, once delivered, every line's drop are entered. */
  gallons_assumed: z.boolean().optional(),
});
export type Load = z.infer<typeof load>;

/** The line items of every stop, of a load or of a draft. */
export const lineItemsOf = <Item>({ assignments }: { assignments: { line_items: Item[] }[] }): Item[] =>
  assignments.flatMap(({ line_items }) => line_items);

/** What happened at the rack and at the tanks. It comes with a step, or later. */
export const paperwork = z.strictObject({
  bol: bol.optional(),
  delivered_at: instant.optional(),
  drops: z
    .array(
      z.strictObject({
        assignment: wholeBetween(0, MAX_STOPS - 1),
        line_item: wholeBetween(0, MAX_LINES_PER_STOP - 1),
        dropped: gallons,
        retained: gallons.optional(),
      }),
    )
    .max(MAX_STOPS * MAX_LINES_PER_STOP)
    .optional(),
  /** Each tank's level just after its drop. */
  readings: z
    .array(z.strictObject({ tank_id: id, volume: gallons }))
    .max(MAX_STOPS * MAX_LINES_PER_STOP)
    .optional(),
});
export type Paperwork = z.infer<typeof paperwork>;

export const change = z.discriminatedUnion(
  'action',
  [
    z.strictObject({ action: z.literal('edit'), version, load: judged(loadDraft) }),
    paperwork.extend({
      action: z.literal('transition'),
      to: status,
      version: version.optional(),
      reason: paragraph(1000).nullish(),
    }),
    paperwork.extend({ action: z.literal('record'), version }),
  ],
  'must be edit, transition or record',
);
export type Change = z.infer<typeof change>;

/** One value that differs. Where it is an id, the names say what it stood for. */
export const difference = z.object({
  field: z.string(),
  from: z.unknown(),
  to: z.unknown(),
  from_name: z.string().optional(),
  to_name: z.string().optional(),
});
export type Difference = z.infer<typeof difference>;

export const via = z.enum(['console', 'api', 'cli', 'mcp']);
export type Via = z.infer<typeof via>;

export const historyEntry = z.object({
  version: z.number(),
  at: z.string(),
  actor,
  via,
  action: z.enum(['create', 'edit', 'transition', 'record']),
  /** The status once this was done. */
  status,
  reason: z.string().optional(),
  diff: z.array(difference),
  acknowledged_warnings: z.array(warning),
  /** Of the request that wrote it, as in the logs. */
  request_id: z.string().optional(),
});
export type HistoryEntry = z.infer<typeof historyEntry>;

/** The `extra` of CONFLICT_STATE. */
export type ConflictExtra = Pick<Load, 'status' | 'allowed_transitions' | 'status_set_by' | 'status_set_at'>;
