import { type Backend, openBackend } from '@ullage/backend/backend';
import type { StoreLocation } from '@ullage/backend/store/open';
import { refusal, UllageError } from '@ullage/contract/errors';
import { check } from '@ullage/contract/parse';
import { InvalidArgumentError, Option } from 'commander';
import type * as z from 'zod';
import { logger, storeLocation } from './settings.ts';

/** Reads an argument by the same schema that the API would. */
export const checkedBy =
  <Schema extends z.ZodType>(schema: Schema, read: (text: string) => unknown = String) =>
  (text: string): z.output<Schema> => {
    const { value, errors } = check(schema, read(text));
    if (errors) throw new InvalidArgumentError(errors[0]?.message ?? '');
    return value as z.output<Schema>;
  };

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder of the SQLite file, unless DATABASE_URL is set').default(
    'ullage-data',
  );

export const nameOfStore = (location: StoreLocation): string =>
  'file' in location ? location.file : 'the database of DATABASE_URL';

/** Tells the operator what a database or the disk said, in place of a stack trace. */
export const explainedAs =
  (what: string) =>
  (error: Error): never => {
    if (error instanceof UllageError) throw error;
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw refusal('VALIDATION', `${what}: ${message || code}.`);
  };

export async function openData(dataDir: string, { env } = process): Promise<Backend> {
  const location = storeLocation(env, dataDir);
  return openBackend({ location, env, log: logger(env) }).catch(
    explainedAs(`Cannot open ${nameOfStore(location)}`),
  );
}
