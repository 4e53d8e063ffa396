import * as z from 'zod';
import { email, newPassword, organization, role, session, thresholds } from '../accounts.ts';
import { name, text, timeZone, version } from '../fields.ts';
import type { OperationGroup } from './operation.ts';

const nothing = z.strictObject({});
const password = z.string().min(1).max(200);
const signsIn = { method: 'POST', role: 'anyone', effect: 'write', cookie: 'set', output: session } as const;

export const accountOperations = {
  getHealth: {
    summary: 'Tell whether Ullage and its database answer.',
    method: 'GET',
    path: '/api/health',
    role: 'anyone',
    effect: 'read',
    input: z.object({}),
    output: z.object({ status: z.literal('ok'), demo: z.boolean(), single_sign_on: z.boolean() }),
  },
  getSession: {
    summary: 'Tell who the caller is.',
    method: 'GET',
    path: '/api/session',
    role: 'viewer',
    effect: 'read',
    input: nothing,
    output: session,
  },
  signIn: {
    ...signsIn,
    summary: 'Sign in with a password.',
    path: '/api/sign-in',
    password: true,
    input: z.strictObject({ email, password }),
  },
  signInToDemo: {
    ...signsIn,
    summary: "Sign in as one of the demo's people. Only the demo answers it.",
    path: '/api/sign-in/demo',
    input: z.strictObject({ role }),
  },
  setUp: {
    ...signsIn,
    summary: 'Make the first organization and its admin, with the one-time link printed at start.',
    path: '/api/setup',
    password: true,
    input: z.strictObject({
      token: text().min(1),
      organization: name,
      timezone: timeZone,
      name,
      email,
      password: newPassword,
    }),
  },
  acceptInvitation: {
    ...signsIn,
    summary: 'Choose a password with the token of an invitation or a reset, and sign in.',
    path: '/api/welcome',
    password: true,
    input: z.strictObject({ token: text().min(1), password: newPassword }),
  },
  changePassword: {
    summary: 'Change your own password. Your other sign-ins end.',
    method: 'POST',
    path: '/api/password',
    role: 'viewer',
    effect: 'write',
    status: 204,
    password: true,
    input: z.strictObject({ current_password: password, password: newPassword }),
    output: z.void(),
  },
  signOut: {
    summary: 'End this sign-in.',
    method: 'POST',
    path: '/api/sign-out',
    role: 'viewer',
    effect: 'write',
    cookie: 'clear',
    status: 204,
    input: nothing,
    output: z.void(),
  },
  updateOrganization: {
    summary: "Change the organization's name, its time zone, or the thresholds of its rules.",
    method: 'PATCH',
    path: '/api/organization',
    role: 'admin',
    effect: 'write',
    input: z.strictObject({ version, name, timezone: timeZone, thresholds: thresholds.partial() }).partial(),
    output: organization,
  },
} as const satisfies OperationGroup;
