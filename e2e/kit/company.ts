import { randomUUID } from 'node:crypto';
import type { Role } from '@ullage/contract/accounts';
import { type Client, createClient } from '@ullage/contract/client';
import type { Stack } from './stack.ts';

export const ZONE = 'America/Chicago';

export interface Account {
  email: string;
  password: string;
}

export interface Company {
  name: string;
  /** An admin's API key, and the typed client that uses it. */
  key: string;
  api: Client;
  /** Adds a person. */
  hire(role: Role): Promise<Account>;
}

/** A new organization, made with the commands that an operator would use. */
export async function createCompany({ operate, bff }: Stack): Promise<Company> {
  const tag = () => randomUUID().slice(0, 8);
  const name = `Carrier ${tag()}`;
  await operate('org', 'create', name, '--timezone', ZONE);
  const as = (role: Role) => ['--org', name, '--role', role];
  const key = await operate('key', 'create', ...as('admin'));
  return {
    name,
    key,
    api: createClient({ url: bff.url, headers: { 'x-api-key': key } }),
    async hire(role) {
      const email = `${role}-${tag()}@example.com`;
      return { email, password: await operate('user', 'create', email, ...as(role)) };
    },
  };
}
