import * as z from 'zod';
import { apiKey, email, invitation, person, role } from '../accounts.ts';
import { id, name, page, pageQuery, version } from '../fields.ts';
import type { OperationGroup } from './operation.ts';

const lists = { method: 'GET', role: 'admin', effect: 'read', input: z.strictObject(pageQuery) } as const;
const writes = { method: 'POST', role: 'admin', effect: 'write' } as const;

export const peopleOperations = {
  listPeople: {
    ...lists,
    summary: 'List people, or find them by name or email with q.',
    path: '/api/people',
    output: page(person),
  },
  invitePerson: {
    ...writes,
    summary: 'Add a person, and get the one-time token with which they choose a password.',
    path: '/api/people',
    status: 201,
    input: z.strictObject({ name, email, role }),
    output: invitation,
  },
  updatePerson: {
    ...writes,
    summary: 'Rename a person, change their role, or disable them. It takes effect at once.',
    method: 'PATCH',
    path: '/api/people/:id',
    input: z.strictObject({ name, role, disabled: z.boolean(), version }).partial().extend({ id }),
    output: person,
  },
  resetPassword: {
    ...writes,
    summary: "End a person's password and sign-ins, and get the token with which they choose a new one.",
    path: '/api/people/:id/reset',
    input: z.strictObject({ id }),
    output: invitation,
  },
  listKeys: {
    ...lists,
    summary: 'List API keys, without their secrets.',
    path: '/api/keys',
    output: page(apiKey),
  },
  createKey: {
    ...writes,
    summary: 'Make an API key. The secret is shown this once.',
    path: '/api/keys',
    status: 201,
    input: z.strictObject({ name, role }),
    output: apiKey.extend({ key: z.string() }),
  },
  revokeKey: {
    ...writes,
    summary: 'Revoke an API key, at once and for good.',
    path: '/api/keys/:id/revoke',
    input: z.strictObject({ id }),
    output: apiKey,
  },
} as const satisfies OperationGroup;
