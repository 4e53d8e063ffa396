import { join } from 'node:path';
import type { StoreLocation } from '@ullage/backend/store/open';
import { refusal } from '@ullage/contract/errors';
import { type Logger, pino } from 'pino';
import * as z from 'zod';

export type Env = Record<string, string | undefined>;

const webAddress = z.url({ protocol: /^https?$/ });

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
  ULLAGE_PUBLIC_URL: webAddress
    .transform((url) => new URL(url))
    .optional()
    .describe('the address that people use, such as https://dispatch.example.com'),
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

/** Logs go to standard error, so that standard output holds only what a command answers. */
export const logger = (env: Env): Logger => pino({ level: setting(env, 'ULLAGE_LOG_LEVEL') }, process.stderr);
