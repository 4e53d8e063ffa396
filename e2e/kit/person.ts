import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import type { Account } from './company.ts';
import { Faults } from './faults.ts';
import { BoardPage } from './pages/board.ts';
import { EditorPage } from './pages/editor.ts';
import { ImportPage } from './pages/import.ts';
import { PaperworkForm } from './pages/paperwork.ts';
import { QueuePage } from './pages/queue.ts';
import { SettingsPage } from './pages/settings.ts';
import { TimelinePage } from './pages/timeline.ts';
import { WarningsDialog } from './pages/warnings.ts';

/** Someone at one tab of the console. Take it apart in a test: `{ dispatcher: { editor, page } }`. */
export interface Person {
  account: Account;
  page: Page;
  board: BoardPage;
  timeline: TimelinePage;
  editor: EditorPage;
  paperwork: PaperworkForm;
  queue: QueuePage;
  sheet: ImportPage;
  settings: SettingsPage;
  warnings: WarningsDialog;
  faults: Faults;
  /** Another tab of the same browser. */
  newTab(): Promise<Person>;
}

export const personAt = (page: Page, account: Account): Person => ({
  account,
  page,
  board: new BoardPage(page),
  timeline: new TimelinePage(page),
  editor: new EditorPage(page),
  paperwork: new PaperworkForm(page),
  queue: new QueuePage(page),
  sheet: new ImportPage(page),
  settings: new SettingsPage(page),
  warnings: new WarningsDialog(page),
  faults: new Faults(page),
  newTab: async () => personAt(await page.context().newPage(), account),
});

/** Fills in the sign-in form, on its own page or over another. */
export async function signInWith(page: Page, { email, password }: Account): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

/** axe finds nothing on the screen as it stands, in light or in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Legacy mode runs in the page itself, which is quicker and is enough where there are no frames.
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      .options({ rules: { 'target-size': { enabled: true } } });
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(found, `accessibility in ${colorScheme}`).toEqual([]);
  }
}

/** Opens the link of an invitation or a reset, and chooses a password. */
export async function acceptLink(page: Page, link: string, password: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeVisible();
}
