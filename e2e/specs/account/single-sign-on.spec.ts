import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { startIssuer } from '@testing/issuer';
import { expectAccessible, personAt } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

async function passIssuerAs(page: Page, account: string): Promise<void> {
  await page.getByLabel('Account').fill(account);
  await page.getByRole('button', { name: 'Continue' }).click();
}

test('single sign-on lets in only the invited, shows scripts no token, and keeps a draft through a lapse', async ({
  stack,
  company,
  given,
  page,
}) => {
  const [site, email] = [await given.site(), `${randomUUID()}@example.com`];
  await company.api.invitePerson({ name: 'Dana', email, role: 'dispatcher' });
  const issuer = await startIssuer();
  issuer.serve(stack.bff.url);
  await stack.bff.restart(issuer.settings);
  const { editor, faults } = personAt(page, { email, password: '' });
  const link = page.getByRole('link', { name: 'Use single sign-on' });

  try {
    await page.goto('/loads/new');
    await expect(link).toBeVisible();
    await expectAccessible(page);
    await link.click();
    await passIssuerAs(page, 'stranger@example.com');
    await expect(page.getByRole('alert')).toContainText('Ask an admin to invite your email address');
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Try again' }).click();
    await passIssuerAs(page, email);
    await expect(page.getByRole('heading', { name: 'New load' })).toBeVisible();
    const readable = await page.evaluate(() => [document.cookie, { ...localStorage }, { ...sessionStorage }]);
    expect(JSON.stringify(readable)).not.toMatch(/ullage_session|eyJ/);

    await editor.start(site.name, 3000);
    await editor.field('Reference').fill('PO-77');
    await faults.before('createLoad', () => faults.lapseSignIn());
    await editor.save();
    // The issuer still knows them, so the other tab comes and goes by itself.
    const opened = page.context().waitForEvent('page');
    await link.click();
    const otherTab = await opened;
    await editor.expectSaved();
    await expect.poll(() => otherTab.isClosed()).toBe(true);
    expect(await given.loads()).toMatchObject([{ reference: 'PO-77' }]);

    await page.goto(`/signed-in?next=${issuer.url}`);
    await expect(page).toHaveURL(`${stack.bff.url}/`);
  } finally {
    issuer.close();
  }
});
