import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible, signInWith } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('VALIDATION: a cross-drop shows under its product as it is chosen, and one click mends it', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  await editor.open();
  await editor.pick('Site', site.name);
  // The first tank stays blank, so the server's line 0 is the second line on the screen.
  await editor.gallons('2').fill('3000');
  const product = editor.line('Product', '2');
  await product.selectOption('Regular 87');

  await expect(product).toHaveAttribute('aria-invalid', 'true');
  await expect(product).toHaveAccessibleDescription(/Regular 87 cannot go into tank 2/);
  await expect(editor.line('Product', '1')).not.toHaveAttribute('aria-invalid');
  await editor.save();
  await expect(editor.errors).toBeFocused();
  await expectAccessible(page);

  await editor.button('Use ULSD').click();
  await expect(editor.errors).toBeHidden();
  await editor.save();
  await editor.expectSaved();
  expect(await given.loads()).toMatchObject([
    { assignments: [{ line_items: [{ tank_code: '2', product_name: 'ULSD' }] }] },
  ]);
});

test('MISSING_FIELD: nothing is red before it is reached, and the summary leads to what is blank', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  await editor.open();
  const judged = page.waitForResponse(
    (response) => response.request().postData()?.includes(site.tanks[0].id) ?? false,
  );
  await editor.pick('Site', site.name);
  await judged;
  await expect(editor.gallons()).not.toHaveAttribute('aria-invalid');

  await editor.save();
  await expect(editor.errors).toBeFocused();
  await expect(editor.gallons()).toHaveAccessibleDescription('Enter the gallons.');
  await editor.errors.getByRole('link', { name: 'Enter the gallons.' }).click();
  await expect(editor.gallons()).toBeFocused();
  await page.keyboard.type('3000');
  await page.keyboard.press('Enter');
  await editor.expectSaved();
});

test('OUT_OF_RANGE: more than a tank holds is refused with the numbers, until it fits', async ({
  given,
  dispatcher: { editor },
}) => {
  const site = await given.site();
  await editor.start(site.name, 12_000);
  await expect(editor.gallons()).toHaveAttribute('aria-invalid', 'true');
  await expect(editor.gallons()).toHaveAccessibleDescription(/10,000 gal/);

  await editor.button('7,000 gal fit').first().click();
  await editor.save();
  await editor.expectSaved();
  await expect(editor.gallons()).toHaveValue('7000');
});

test('REF_NOT_FOUND: the picker opens on the name last shown, and the gallons stay', async ({
  given,
  dispatcher: { editor, faults, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  // The id goes stale in every request, as it would after the records were loaded afresh.
  await page.route('**/api/loads/validate', (route) =>
    route.fallback({ postData: route.request().postData()?.replace(site.id, 'gone') }),
  );
  await editor.save();

  await expect(editor.field('Site')).toBeFocused();
  await expect(editor.field('Site')).toHaveAccessibleDescription(/site was not found/);
  await expect(page.getByRole('option', { name: site.name })).toBeVisible();
  await page.unrouteAll();
  await page.keyboard.press('Enter');
  await expect(editor.gallons()).toHaveValue('3000');
  await editor.save();
  await editor.expectSaved();
  expect(faults.met).toEqual([]);
});

test('CONFLICT_STATE: the panel says who set the status, and offers only what it allows', async ({
  given,
  dispatcher: { editor, faults, page },
}) => {
  const load = await given.load(await given.site(), await given.crew());
  await editor.open(load);
  await faults.before('previewChange', () => given.move(load, 'cancelled'));
  await editor.button('Dispatch').click();

  await expect(editor.conflict).toBeFocused();
  await expect(editor.conflict).toContainText(/set it to cancelled on \w+ \w+ \d+, \d\d:\d\d/);
  await expect(editor.conflict.getByRole('button')).toHaveText(['Restore', 'Leave it']);
  await expect(editor.button('Dispatch')).toBeHidden();
  await expectAccessible(page);

  await editor.button('Restore').click();
  await expect(editor.status).toHaveText('Planned');
  await editor.button('Dispatch').click();
  await expect(editor.status).toHaveText('Dispatched');
});

test('AUTH_REQUIRED: a sign-in that ends mid-edit is renewed over the page, and the save goes on', async ({
  given,
  dispatcher: { account, editor, faults, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await editor.field('Reference').fill('PO-77');
  await faults.before('createLoad', () => faults.lapseSignIn());
  await editor.save();

  await expect(page.getByRole('dialog', { name: 'Your sign-in has ended' })).toBeVisible();
  await expectAccessible(page);
  await signInWith(page, account);
  await editor.expectSaved();
  await faults.expectMet('AUTH_REQUIRED');
  expect(await given.loads()).toMatchObject([{ reference: 'PO-77' }]);
});

test('AUTH_AMBIGUOUS: it says what is blocked and who can lift it, and the draft waits', async ({
  company,
  given,
  dispatcher: { editor, faults, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await faults.addHeaders({ authorization: 'Bearer from-a-proxy', 'x-api-key': company.key });
  await editor.save();
  await expect(page.getByText('Whoever manages it can remove them.')).toBeVisible();
  await expect(editor.button('Retry')).toBeHidden();

  await faults.addHeaders({});
  await editor.save();
  await editor.expectSaved();
});

test('FORBIDDEN: what a role may not do is disabled beforehand, and says who may', async ({
  given,
  viewer,
  dispatcher,
}) => {
  const load = await given.load(await given.site(), await given.crew());
  await viewer.editor.open(load);
  await expect(viewer.editor.gallons()).toBeDisabled();
  await expect(viewer.editor.button('Dispatch')).toBeDisabled();
  await expect(viewer.editor.button('Dispatch')).toHaveAccessibleDescription(/needs the dispatcher role/);

  await given.move(load, 'dispatched', 'loaded', 'delivered');
  await dispatcher.editor.open(load);
  await expect(dispatcher.editor.button('Reconcile')).toHaveAccessibleDescription(
    /needs the supervisor role/,
  );
});

test('STALE_VERSION: the second editor sees both versions, and nothing is overwritten', async ({
  given,
  dispatcher: { editor, faults, page },
}) => {
  const site = await given.site();
  const load = await given.load(site);
  await editor.open(load);
  await editor.gallons().fill('4000');
  await editor.field('Notes').fill('Gate code 1234');
  const theirs = given.draft(site, { gallons: [3500], reference: 'PO-9', hours: ['07:00', '12:00'] });
  await faults.before('executeChange', () =>
    given.change(load, { action: 'edit', version: 1, load: theirs }),
  );
  await editor.save();

  const gallons = editor.conflict.getByRole('row', { name: /tank 1/ });
  await expect(gallons.getByRole('cell')).toHaveText(['3,500 gal Regular 87', '4,000 gal Regular 87']);
  await expect(editor.button('Merge and save')).toBeDisabled();
  await expect(editor.gallons()).toHaveValue('4000');
  await expectAccessible(page);

  await gallons.getByRole('radio', { name: /4,000/ }).check();
  await editor.button('Merge and save').click();
  await editor.expectSaved();
  const [saved] = await given.loads();
  expect(saved).toMatchObject({
    reference: 'PO-9',
    notes: 'Gate code 1234',
    assignments: [{ line_items: [{ quantity: 4000 }] }],
  });
  expect(saved.assignments[0].window_start).toContain(`${day(1)}T07:00`);
});
