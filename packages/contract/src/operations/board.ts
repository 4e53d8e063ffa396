import * as z from 'zod';
import { loadRisks, rankedDriver } from '../board.ts';
import { date, id } from '../fields.ts';
import { load } from '../loads.ts';
import type { OperationGroup } from './operation.ts';

const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;

export const boardOperations = {
  rankDrivers: {
    ...reads,
    summary: 'Rank every driver for an open load, the best first, each with a truck, a start and the reason.',
    path: '/api/loads/:id/drivers',
    input: z.strictObject({ id }),
    output: z.object({ items: z.array(rankedDriver) }),
  },
  listRisks: {
    ...reads,
    summary: "List a day's open loads that now risk a runout, a retain, a missed window or a broken rule.",
    path: '/api/risks',
    input: z.strictObject({ day: date }),
    output: z.object({ items: z.array(loadRisks) }),
  },
  getLastLoad: {
    ...reads,
    summary: "Read a site's latest load that is not cancelled, to repeat it.",
    path: '/api/sites/:id/last-load',
    input: z.strictObject({ id }),
    output: z.object({ load: load.nullable() }),
  },
} as const satisfies OperationGroup;
