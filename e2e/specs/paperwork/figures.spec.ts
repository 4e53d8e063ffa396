import { expect } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a slip in the bill of lading is caught under its input, and the paper’s figure can stand', async ({
  given,
  dispatcher: { editor, paperwork, page, warnings },
}) => {
  const load = await given.load(await given.site(), { ...(await given.crew()), gallons: [3000, 2000] });
  await editor.open(await given.move(load, 'dispatched', 'loaded'));
  await paperwork.fill({ 'Gross, ULSD': '2,000', 'Temperature, ULSD': 80, 'Net, ULSD': 1891 });
  await expect(paperwork.field('Net, ULSD')).toHaveAccessibleDescription(
    /about 1,981\.\d gal net, not 1,891/,
  );
  await paperwork.fill({ 'Retained, Maple Street, tank 2': 400 });
  await page.reload();
  await editor.button('Save as delivered').click();
  await expect(editor.errors.getByRole('link')).toHaveText([
    'Enter the BOL number.',
    'Enter the gallons dropped.',
  ]);
  await expect(paperwork.field('Dropped, Maple Street, tank 2')).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);

  await paperwork.fill({ 'BOL number': '0077', 'Level after, Maple Street, tank 2': 8800 });
  await editor.button('Lifted as planned').click();
  await editor.button('Dropped in full').click();
  await expect(paperwork.balance).toContainText('The gallons add up');
  await editor.button('Mark delivered').click();
  await warnings.accept();
  await expect(editor.status).toHaveText('Delivered');
  await expect(editor.history.getByRole('listitem').first()).toContainText(
    /marked it delivered.*in the console.*tank 2: gallons dropped 1,600, gallons retained 400.*Accepted: 2,000 gal of ULSD/,
  );
  expect(await given.loads()).toMatchObject([
    {
      gallons_assumed: false,
      bol: { number: '0077', products: [{ gross: 3000 }, { gross: 2000, net: 1891, temperature_f: 80 }] },
      assignments: [{ line_items: [{ dropped: 3000 }, { dropped: 1600, retained: 400, reading: 8800 }] }],
    },
  ]);
});

test('two people enter one load’s paperwork: the parts are merged, and a figure that both gave is chosen', async ({
  given,
  supervisor: { editor, paperwork, faults, page },
}) => {
  const site = await given.site();
  const load = await given.move(
    await given.load(site, await given.crew()),
    'dispatched',
    'loaded',
    'delivered',
  );
  const dropped = 'Dropped, Maple Street, tank 1';
  await faults.cutLiveUpdates();
  await editor.open(load);
  await expect(editor.button('Reconcile')).toHaveAccessibleDescription(/Enter the bill of lading/);
  await paperwork.fill({ [dropped]: 2990 });
  const bol = { number: '41', products: [{ product_id: site.tanks[0].product_id, gross: 3000 }] };
  await given.change(load, { action: 'record', version: load.version, bol });
  await faults.loseReply('executeChange');
  await editor.button('Save paperwork').click();
  await expect(page.getByText(`The paperwork of ${load.number} is saved.`)).toBeVisible();
  await expect(paperwork.field('BOL number')).toHaveValue('41');

  await paperwork.fill({ [dropped]: 2995 });
  const drops = [{ assignment: 0, line_item: 0, dropped: 2900 }];
  await given.change(load, { action: 'record', version: load.version + 2, drops });
  await editor.button('Reconcile').click();
  await expect(editor.conflict).toContainText(/Dropped, Maple Street, tank 12900.*2995/);
  await editor.button('Keep yours').click();
  await editor.button('Reconcile').click();
  await expect(editor.status).toHaveText('Reconciled');
  await expect(editor.history).toContainText('gallons dropped from 2,900 to 2,995');
  await expect(paperwork.field(dropped)).toBeDisabled();
  await expectAccessible(page);
});
