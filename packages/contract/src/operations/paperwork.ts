import * as z from 'zod';
import { id, instant, page, pageQuery, text } from '../fields.ts';
import { acknowledgement, tripSheet } from '../paperwork.ts';
import type { OperationGroup } from './operation.ts';

export const paperworkOperations = {
  getTripSheet: {
    summary: "Get a load's trip sheet: addresses, the compartment plan, hazmat numbers and switch loading.",
    method: 'GET',
    path: '/api/loads/:id/trip-sheet',
    role: 'viewer',
    effect: 'read',
    input: z.strictObject({ id }),
    output: tripSheet,
  },
  listAcknowledgedWarnings: {
    summary: 'List who accepted which warnings, across loads, the latest first.',
    method: 'GET',
    path: '/api/acknowledged-warnings',
    role: 'supervisor',
    effect: 'read',
    input: z.strictObject({
      limit: pageQuery.limit,
      cursor: pageQuery.cursor,
      from: instant.optional(),
      to: instant.optional(),
      rule: text(60)
        .regex(/^[a-z_]+$/, 'must be the name of a rule, such as tank_overfill')
        .optional(),
    }),
    output: page(acknowledgement),
  },
} as const satisfies OperationGroup;
