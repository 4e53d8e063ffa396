import * as z from 'zod';
import { id, page, pageQuery, paragraph } from '../fields.ts';
import { envelope, order, runResult, runStatus } from '../runs.ts';
import type { OperationGroup } from './operation.ts';

const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;
const writes = { method: 'POST', role: 'dispatcher', effect: 'write' } as const;
const paged = { limit: pageQuery.limit, cursor: pageQuery.cursor };

export const runOperations = {
  startRun: {
    ...writes,
    summary: 'Read an order message. It writes no load: its drafts wait, or it goes to review.',
    path: '/api/runs',
    run: true,
    input: envelope,
    output: runResult,
  },
  startRunFromEmail: {
    ...writes,
    summary: 'Read an order from an .eml file.',
    path: '/api/runs/email',
    upload: true,
    run: true,
    input: z.strictObject({ file: z.base64('must be base64').min(1), metadata: envelope.shape.metadata }),
    output: runResult,
  },
  listRuns: {
    ...reads,
    summary: 'List runs, newest first.',
    path: '/api/runs',
    input: z.strictObject({ ...paged, status: runStatus.optional() }),
    output: page(runResult),
  },
  getRun: {
    ...reads,
    summary: 'Read the result of a run, with its ledger.',
    path: '/api/runs/:id',
    input: z.strictObject({ id }),
    output: runResult,
  },
  cancelRun: {
    ...writes,
    summary: 'Stop a run that has not ended.',
    path: '/api/runs/:id/cancel',
    input: z.strictObject({ id }),
    output: runResult,
  },
  listOrders: {
    ...reads,
    summary: 'List the orders whose drafts wait to be confirmed, oldest first.',
    path: '/api/orders',
    input: z.strictObject(paged),
    output: page(order),
  },
  getOrder: {
    ...reads,
    summary: 'Read an order, with the loads that its drafts became.',
    path: '/api/orders/:id',
    input: z.strictObject({ id }),
    output: order,
  },
  dismissOrder: {
    ...writes,
    summary: "Give up an order's remaining drafts.",
    path: '/api/orders/:id/dismiss',
    input: z.strictObject({ id, reason: paragraph(1000).trim().min(1) }),
    output: order,
  },
} as const satisfies OperationGroup;
