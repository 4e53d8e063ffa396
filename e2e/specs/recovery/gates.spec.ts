import { expect } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('TOKEN_EXPIRED: a token that ran out in the dialog is renewed without asking again', async ({
  stack,
  given,
  dispatcher: { editor, faults, warnings },
}) => {
  const site = await given.site();
  await stack.bff.restart({ ULLAGE_CONFIRM_SECONDS: '2' });
  await editor.start(site.name, 7500);
  await editor.save();
  await warnings.tickAll();
  await faults.expireToken();
  await warnings.confirm.click();

  await editor.expectSaved();
  await faults.expectMet('TOKEN_EXPIRED');
  expect(await given.loads()).toHaveLength(1);
});

test('TOKEN_EXPIRED: after a restart it asks again if what was confirmed has changed', async ({
  stack,
  company,
  given,
  dispatcher: { editor, faults, warnings },
}) => {
  const site = await given.site();
  await editor.start(site.name, 7500);
  await editor.save();
  await expect(warnings.boxes).toHaveAccessibleName(/by 500 gal/);
  await stack.bff.restart();
  await company.api.updateTank({ id: site.tanks[0].id, safe_fill_pct: 80 });
  await warnings.accept();

  await faults.expectMet('TOKEN_EXPIRED');
  await expect(warnings.boxes).toHaveAccessibleName(/by 1,500 gal/);
  await expect(warnings.boxes).not.toBeChecked();
  await warnings.accept();
  await editor.expectSaved();
});

test('DECLINED: going back kills the token, and leaves the draft with the reason in view', async ({
  given,
  dispatcher: { editor, page, warnings },
}) => {
  const site = await given.site();
  await editor.start(site.name, 7500);
  await editor.save();
  const declined = page.waitForRequest('**/api/decline');
  await warnings.goBack('Too much for that tank');
  await expect(page.getByText('Reason: Too much for that tank')).toBeVisible();

  const { confirm_token } = (await declined).postDataJSON();
  const late = await page.request.post('/api/loads', { data: { load: given.draft(site), confirm_token } });
  expect(await late.json()).toMatchObject({ error: { kind: 'DECLINED' } });
  expect(await given.loads()).toEqual([]);

  await editor.button(/^Reduce/).click();
  await expect(editor.gallons()).toHaveValue('7000');
  await editor.save();
  await editor.expectSaved();
});

test('PAYLOAD_CHANGED: a request altered on its way is refused, and what was typed is saved', async ({
  given,
  dispatcher: { editor, faults },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await faults.alter('createLoad', ({ load }) => {
    load.assignments[0].line_items[0].quantity = 6000;
  });
  await editor.save();

  await editor.expectSaved();
  await faults.expectMet('PAYLOAD_CHANGED');
  expect(await given.loads()).toMatchObject([{ assignments: [{ line_items: [{ quantity: 3000 }] }] }]);
});

test('WARNINGS_UNACKNOWLEDGED: of two people claiming the same room, the second is shown the new warning', async ({
  given,
  dispatcher: { editor, faults, warnings },
}) => {
  const site = await given.site();
  await editor.start(site.name, 5000);
  await faults.before('createLoad', () => given.load(site, { gallons: [4000] }));
  await editor.save();

  await faults.expectMet('WARNINGS_UNACKNOWLEDGED');
  await expect(warnings.boxes).toHaveAccessibleName(/passes its safe fill of 9,000 gal by 2,000 gal/);
  expect(await given.loads()).toHaveLength(1);
  await warnings.accept();
  await editor.expectSaved();
  await expect(editor.history).toContainText('by 2,000 gal');
});

test('each warning is ticked on its own, and a held Enter cannot pass them', async ({
  given,
  dispatcher: { editor, page, warnings },
}) => {
  const site = await given.site();
  await editor.start(site.name, 7500);
  await editor.gallons('2').fill('200');
  await expect(editor.gallons()).toHaveAccessibleDescription(/safe fill/);
  await expect(editor.gallons()).not.toHaveAttribute('aria-invalid');

  await page.keyboard.down('Enter');
  await expect(warnings.boxes).toHaveCount(2);
  await warnings.boxes.first().check();
  await expect(warnings.confirm).toBeDisabled();
  await warnings.boxes.last().check();
  await page.keyboard.down('Enter');
  await expectAccessible(page);
  expect(await given.loads()).toEqual([]);

  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await editor.expectSaved();
});

test('NOT_ENABLED: it says who can lift it, disables saving, and keeps the draft until then', async ({
  stack,
  given,
  dispatcher: { editor, faults, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await stack.bff.restart({ ULLAGE_ALLOWED_ORGS: 'Another Carrier' });
  await editor.save();
  await faults.expectMet('NOT_ENABLED');
  await expect(page.getByText('Whoever runs this server can add your organization')).toBeVisible();

  await page.reload();
  await expect(editor.button('Save load')).toHaveAccessibleDescription(/not enabled for this account/);
  await stack.bff.restart();
  await page.reload();
  await expect(editor.gallons()).toHaveValue('3000');
  await editor.save();
  await editor.expectSaved();
});
