import * as z from 'zod';
import { between, text, wholeBetween } from './fields.ts';

/** Each role may do all that the ones before it may. */
export const roles = ['viewer', 'dispatcher', 'supervisor', 'admin'] as const;
export const role = z.enum(roles);
export type Role = z.infer<typeof role>;

export const roleAllows = (held: Role, needed: Role): boolean => roles.indexOf(held) >= roles.indexOf(needed);

export const email = text(254)
  .toLowerCase()
  .regex(z.regexes.html5Email, 'must be an address such as dana@example.com');
export const newPassword = z.string().min(12).max(200);

/** The figures that rules compare against. */
export const thresholds = z.strictObject({
  min_window_hours: between(0, 48),
  min_gallons: between(0, 100_000),
  unusual_ratio: between(1, 100),
  runout_hours: between(0, 720),
  reading_fresh_days: between(0.5, 60),
  overdue_days: between(0, 60),
  max_gross_lb: between(1000, 500_000),
  max_shift_hours: between(1, 24),
  rest_hours: between(1, 24),
  loading_minutes: wholeBetween(0, 600),
  dropping_minutes: wholeBetween(0, 600),
  leg_minutes: wholeBetween(0, 600),
  early_minutes: wholeBetween(0, 1440),
  average_mph: between(5, 80),
  tolerance_pct: between(0, 100),
});
export type Thresholds = z.infer<typeof thresholds>;

export const defaultThresholds: Thresholds = {
  min_window_hours: 2,
  min_gallons: 500,
  unusual_ratio: 2,
  runout_hours: 72,
  reading_fresh_days: 7,
  overdue_days: 7,
  max_gross_lb: 80_000,
  max_shift_hours: 14,
  rest_hours: 10,
  loading_minutes: 30,
  dropping_minutes: 30,
  leg_minutes: 30,
  early_minutes: 60,
  average_mph: 40,
  tolerance_pct: 0.5,
};

export const organization = z.object({
  id: z.string(),
  name: z.string(),
  timezone: z.string(),
  thresholds,
  version: z.number(),
});
export type Organization = z.infer<typeof organization>;

export const actor = z.object({ id: z.string(), kind: z.enum(['person', 'key']), name: z.string() });
export type Actor = z.infer<typeof actor>;

export const session = z.object({
  actor,
  role,
  organization,
  /** False where ULLAGE_ALLOWED_ORGS leaves this organization out. */
  loads_enabled: z.boolean(),
  /** Give it to `GET /api/events?since=`, and no change from now on is missed. */
  revision: z.number(),
});
export type Session = z.infer<typeof session>;

/** A browser goes to `start?next=`, by way of the issuer, and arrives at the console's `end?next=&failed=`. */
export const singleSignOn = { start: '/api/sso', end: '/signed-in' };

export const person = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  disabled: z.boolean(),
  /** False until they have used their link, after an invitation or a reset. */
  has_password: z.boolean(),
  /** They have come in through the OpenID Connect issuer, since their invitation or last reset. */
  has_single_sign_on: z.boolean(),
  version: z.number(),
});
export type Person = z.infer<typeof person>;

export const INVITATION_DAYS = 7;

/** The person opens `/welcome#TOKEN` to choose a password. The token works once, and is never shown again. */
export const invitation = z.object({ person, token: z.string() });
export type Invitation = z.infer<typeof invitation>;

export const apiKey = z.object({
  id: z.string(),
  name: z.string(),
  role,
  revoked: z.boolean(),
  created_at: z.string(),
});
export type ApiKey = z.infer<typeof apiKey>;
