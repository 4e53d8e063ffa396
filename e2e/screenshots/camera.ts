import { join } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { type Person, personAt } from '../kit/person.ts';
import { ROOT } from '../kit/processes.ts';
import { startInstall } from '../kit/stack.ts';

/** Each test gets a demo of its own, so that no picture shows what another has changed. */
export const test = base.extend<{ demo(role: 'Dispatcher' | 'Supervisor'): Promise<Person> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async baseURL({}, use) {
    const server = await startInstall('--demo');
    await use(server.url);
    await server.stop();
  },
  demo: ({ page }, use) =>
    use(async (role) => {
      await page.goto('/');
      await page.getByRole('button', { name: role }).click();
      await expect(page.getByRole('table', { name: 'Loads' })).toBeVisible();
      return personAt(page, { email: '', password: '' });
    }),
});

/** Saves the screen, or a part of it, as `docs/images/NAME.webp`. */
export async function shoot(name: string, subject: Page | Locator): Promise<void> {
  const path = join(ROOT, 'docs/images', `${name}.webp`);
  await subject.screenshot({
    path,
    type: 'webp',
    quality: 85,
    animations: 'disabled',
    style: 'dialog { border-radius: 0 !important }',
  });
}
