import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { acceptLink, expectAccessible, signInWith } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a person is invited, promoted, reset and disabled, and each shows in their browser at once', async ({
  admin: { settings, page: admin },
  page,
}) => {
  const email = `${randomUUID()}@example.com`;
  await settings.open('people');
  const link = await settings.invite('Ana Ruiz', email, 'viewer');
  await page.goto(link);
  await expect(page.getByLabel('Password')).toBeVisible();
  await expectAccessible(page);
  await acceptLink(page, link, 'the first password');
  await page.getByRole('button', { name: 'Change password' }).click();
  await page.getByLabel('Current password').fill('the first password');
  await page.getByLabel('New password').fill('the second password');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your password is changed.')).toBeVisible();

  await settings.edit('Ana Ruiz');
  await settings.field('Role').selectOption('admin');
  await settings.save();
  await expect(page.getByRole('link', { name: 'Settings', exact: true })).toBeVisible();

  await settings.edit('Ana Ruiz');
  await settings.button('Reset password').click();
  await expectAccessible(admin);
  await settings.button('Reset the password').click();
  await expect(admin.getByLabel('Link', { exact: true })).toBeFocused();
  await expectAccessible(admin);
  await acceptLink(page, await settings.secret('Link'), 'the third password');

  await settings.edit('Ana Ruiz');
  await settings.button('Disable').click();
  await expect(settings.row('Ana Ruiz')).toContainText('Disabled');
  await signInWith(page, { email, password: 'the third password' });
  await expect(page.getByRole('alert')).toContainText('wrong');
});

test('the only admin cannot give up the role', async ({ admin: { settings, account } }) => {
  await settings.open('people');
  await settings.edit(account.email);
  await settings.field('Role').selectOption('viewer');
  await settings.button('Save').click();
  await expect(settings.field('Role')).toHaveAccessibleDescription(/only admin/);
});

test('a key is shown once, and stops working when it is revoked', async ({
  admin: { settings, page },
  request,
}) => {
  await settings.open('keys/new');
  await settings.fill({ Name: 'Billing' });
  await settings.button('Make the key').click();
  const headers = { 'x-api-key': await settings.secret('Key') };
  await expect(await request.get('/api/loads', { headers })).toBeOK();

  await settings.edit('Billing');
  await expectAccessible(page);
  await settings.button('Revoke').click();
  await expect(settings.row('Billing')).toContainText('Revoked');
  expect((await request.get('/api/loads', { headers })).status()).toBe(401);
});
