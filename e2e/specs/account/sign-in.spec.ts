import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { createCompany } from '../../kit/company.ts';
import { expectAccessible, signInWith } from '../../kit/person.ts';
import { startInstall } from '../../kit/stack.ts';
import { test } from '../../kit/test.ts';

test('a wrong password is refused, and the right one leads to the page that was asked for', async ({
  company,
  page,
}) => {
  const account = await company.hire('dispatcher');
  await page.goto('/loads/new');
  await signInWith(page, { ...account, password: 'not the password' });
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Dispatcher' })).toBeHidden();
  await expectAccessible(page);

  await signInWith(page, account);
  await expect(page.getByRole('heading', { name: 'New load' })).toBeVisible();
});

test('the next person, from another organization, sees nothing of the first', async ({
  stack,
  given,
  dispatcher,
}) => {
  const { board, editor, page } = dispatcher;
  const site = await given.site();
  await given.load(site);
  await editor.start(site.name, 1234);
  const otherTab = await dispatcher.newTab();
  await otherTab.board.open(day(1));
  await expect(otherTab.board.table).toBeVisible();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(otherTab.page.getByLabel('Password')).toBeVisible();
  await signInWith(page, await (await createCompany(stack)).hire('dispatcher'));

  await page.getByRole('button', { name: 'Next day' }).click();
  await expect(page.getByRole('heading', { name: 'Start with your tanks' })).toBeVisible();
  await expect(board.table).toBeHidden();
  await page.getByRole('button', { name: 'New load' }).click();
  await expect(editor.field('Site')).toBeEmpty();
});

test('an empty install makes its first admin through the link that it prints', async ({ page }) => {
  const install = await startInstall();
  try {
    const link = () => /http\S+\/setup#\S+/.exec(install.output())?.[0];
    await expect.poll(link).toBeDefined();
    await page.goto(link());
    await page.getByLabel('Company').fill('Prairie Fuel');
    await page.getByLabel('Your name').fill('Dana');
    await page.getByLabel('Email').fill('dana@example.com');
    await page.getByLabel('Password').fill('short');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/at least 12 characters/);
    await expectAccessible(page);

    await page.getByLabel('Password').fill('a much longer password');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('link', { name: 'Import tanks' })).toBeVisible();
  } finally {
    await install.stop();
  }
});
