import { join } from 'node:path';
import type { StoreLocation } from '@ullage/backend/store/open';
import type { OidcSettings } from '@ullage/bff/settings';
import { refusal } from '@ullage/contract/errors';
import { type Logger, pino } from 'pino';
import * as z from 'zod';

export type Env = Record<string, string | undefined>;

const webAddress = z.url({ protocol: /^https?$/ });

const words = z.string().transform((list) => list.trim().split(/[\s,]+/));

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1|\[::1\])$/.test(host);

/** Each setting, and what it must be. */
const rules = {
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//)
    .optional()
    .describe('a postgres:// address'),
  ULLAGE_ALLOWED_ORGS: z
    .string()
    .transform((list) => list.split(',').map((name) => name.trim()))
    .optional(),
  ULLAGE_API_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]+$/)
    .describe('an API key, which `ullage key create` prints'),
  ULLAGE_BACKEND_SECRET: z
    .string()
    .regex(/^[!-~]{32,}$/)
    .describe('at least 32 letters, digits or signs, the same for backend and BFF'),
  ULLAGE_BACKEND_URL: webAddress
    .transform((url) => new URL(url).origin)
    .describe('the address of the backend, such as http://127.0.0.1:4281'),
  ULLAGE_CONFIRM_SECONDS: z.coerce
    .number()
    .int()
    .min(1)
    .max(86_400)
    .default(900)
    .describe('a whole number from 1 to 86400'),
  ULLAGE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('debug, info, warn, error or silent'),
  ULLAGE_METRICS_PORT: z.coerce
    .number()
    .int()
    .min(1)
    .max(65_535)
    .optional()
    .describe('a port from 1 to 65535'),
  ULLAGE_OIDC_AUDIENCE: words.optional(),
  ULLAGE_OIDC_CLIENT_ID: z.string().describe('the id under which the issuer knows Ullage'),
  ULLAGE_OIDC_CLIENT_SECRET: z.string().optional(),
  ULLAGE_OIDC_ISSUER: webAddress
    .pipe(z.string().refine((url) => /^https:/.test(url) || isLoopback(new URL(url).hostname)))
    .pipe(z.string().refine((url) => !url.includes('/.well-known/')))
    .optional()
    .describe("the issuer's https address without /.well-known, such as https://id.example.com/realms/fuel"),
  ULLAGE_OIDC_SCOPES: words.default(['openid', 'email']),
  ULLAGE_OIDC_TRUST_EMAIL: z.stringbool().default(false).describe('true or false'),
  ULLAGE_PUBLIC_URL: webAddress
    .transform((url) => new URL(url))
    .optional()
    .describe('the address that people use, such as https://dispatch.example.com'),
  ULLAGE_TRUSTED_PROXIES: words
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])))
    .optional()
    .describe('a list of addresses or ranges, such as 127.0.0.1, 10.0.0.0/8'),
  ULLAGE_URL: webAddress
    .transform((url) => new URL(url).origin)
    .describe('the address of Ullage, such as http://127.0.0.1:4280'),
};

/** One setting's value. An empty one counts as unset; a wrong one stops the command, by its name. */
export function setting<Name extends keyof typeof rules>(
  env: Env,
  name: Name,
): z.output<(typeof rules)[Name]> {
  const { success, data } = rules[name].safeParse(env[name] || undefined);
  if (!success) throw refusal('VALIDATION', `${name} must be ${rules[name].description}.`);
  return data as z.output<(typeof rules)[Name]>;
}

export function storeLocation(env: Env, dataDir: string): StoreLocation {
  const databaseUrl = setting(env, 'DATABASE_URL');
  return databaseUrl ? { databaseUrl } : { file: join(dataDir, 'ullage.sqlite') };
}

export function oidcSettings(env: Env, host: string): OidcSettings | undefined {
  const issuer = setting(env, 'ULLAGE_OIDC_ISSUER');
  if (!issuer) return undefined;
  if (!isLoopback(host) && !setting(env, 'ULLAGE_PUBLIC_URL'))
    throw refusal('VALIDATION', 'Single sign-on needs ULLAGE_PUBLIC_URL, the address that people use.');
  return {
    issuer,
    clientId: setting(env, 'ULLAGE_OIDC_CLIENT_ID'),
    clientSecret: setting(env, 'ULLAGE_OIDC_CLIENT_SECRET'),
    audience: setting(env, 'ULLAGE_OIDC_AUDIENCE'),
    scopes: setting(env, 'ULLAGE_OIDC_SCOPES'),
    trustEmail: setting(env, 'ULLAGE_OIDC_TRUST_EMAIL'),
  };
}

/** Only these parts of an error are logged: a driver's others may quote a row, and a body reader's a whole body. */
function partsOf(error: unknown): unknown {
  if (!(error instanceof Error)) return undefined;
  const { stack, code, cause } = error as NodeJS.ErrnoException;
  return { stack, code, cause: partsOf(cause) };
}

/** Logs go to standard error, so that standard output holds only what a command answers. */
export const logger = (env: Env): Logger =>
  pino({ level: setting(env, 'ULLAGE_LOG_LEVEL'), serializers: { err: partsOf } }, process.stderr);
