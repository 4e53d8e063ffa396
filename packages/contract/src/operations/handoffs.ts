import * as z from 'zod';
import { id, page, pageQuery, wholeBetween } from '../fields.ts';
import { connections, connectionsChange, handoff } from '../handoffs.ts';
import type { OperationGroup } from './operation.ts';

export const handoffOperations = {
  listHandoffs: {
    summary: "List the messages about a load to the organization's endpoint, oldest first.",
    method: 'GET',
    path: '/api/loads/:id/handoffs',
    role: 'viewer',
    effect: 'read',
    input: z.strictObject({ id, limit: pageQuery.limit, cursor: pageQuery.cursor }),
    output: page(handoff),
  },
  getConnections: {
    summary: 'Read which model reads orders and which endpoint is told of loads. Secrets are left out.',
    method: 'GET',
    path: '/api/connections',
    role: 'admin',
    effect: 'read',
    input: z.strictObject({}),
    output: connections,
  },
  updateConnections: {
    summary: 'Set or remove the model reader or the endpoint. A new signing secret is shown this once.',
    method: 'PATCH',
    path: '/api/connections',
    role: 'admin',
    effect: 'write',
    input: connectionsChange.extend({ version: wholeBetween(0, 2 ** 31 - 1).optional() }),
    output: connections,
  },
} as const satisfies OperationGroup;
