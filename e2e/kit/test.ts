import { env } from 'node:process';
import { type BrowserContext, type BrowserContextOptions, test as base, expect } from '@playwright/test';
import type { Role } from '@ullage/contract/accounts';
import { Builders } from './builders.ts';
import { type Company, createCompany } from './company.ts';
import { type Person, personAt } from './person.ts';
import { runningInstall, type Stack, startStack } from './stack.ts';

/** Each role is a fixture: a new person with that role, signed in, in a browser of their own. */
interface Fixtures extends Record<Role, Person> {
  /** The servers. Whatever a test stops or reconfigures is put back after it. */
  stack: Stack;
  /** An organization that no other test sees. */
  company: Company;
  given: Builders;
  /** One more person, for a test that needs two of a role, another zone or another screen. */
  signIn(role: Role, options?: BrowserContextOptions): Promise<Person>;
}

const personWith =
  (role: Role) =>
  async ({ signIn }: Pick<Fixtures, 'signIn'>, use: (person: Person) => Promise<void>) =>
    use(await signIn(role));

export const test = base.extend<Fixtures, { servers: Stack }>({
  servers: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const stack = env.E2E_URL ? runningInstall(env.E2E_URL, env) : await startStack();
      await use(stack);
      await stack.close();
    },
    { scope: 'worker' },
  ],
  async stack({ servers }, use) {
    await use(servers);
    await servers.backend.restore();
    await servers.bff.restore();
  },
  baseURL: ({ stack }, use) => use(stack.bff.url),
  company: async ({ stack }, use) => use(await createCompany(stack)),
  given: ({ company }, use) => use(new Builders(company.api)),

  async signIn({ browser, company, baseURL }, use) {
    const contexts: BrowserContext[] = [];
    const crashes: string[] = [];
    await use(async (role, options) => {
      const [account, context] = await Promise.all([
        company.hire(role),
        browser.newContext({ baseURL, ...options }),
      ]);
      contexts.push(context);
      context.on('weberror', (error) => crashes.push(String(error.error().stack)));
      context.on(
        'console',
        (message) => message.text().includes('Content Security Policy') && crashes.push(message.text()),
      );
      await expect(await context.request.post('/api/sign-in', { data: account })).toBeOK();
      return personAt(await context.newPage(), account);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(crashes, 'uncaught errors in the page').toEqual([]);
  },
  viewer: personWith('viewer'),
  dispatcher: personWith('dispatcher'),
  supervisor: personWith('supervisor'),
  admin: personWith('admin'),
});
