import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('the palette finds a load of any day, repeats a site’s last load, and runs actions', async ({
  given,
  dispatcher: { board, editor, timeline, page },
}) => {
  // The site's code is also the load's number.
  const site = await given.site('Maple Street', { code: '1001' });
  const planned = await given.load(site, { ...(await given.crew()), day: day(3), reference: 'PO-4471' });
  const bol = { number: '771204', products: [{ product_id: site.tanks[0].product_id, gross: 3000 }] };
  const load = await given.change(await given.move(planned, 'dispatched'), {
    action: 'transition',
    to: 'loaded',
    bol,
  });
  await board.open();
  await expect(board.search).toBeVisible();

  for (const text of ['po-4471', '771204', 'maple', 'vance']) {
    await board.find(text);
    await expect(page.getByRole('option', { name: load.number })).toBeVisible();
    if (text === 'maple') await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
  await board.find('1001\n');
  await expect(page.getByRole('heading', { name: load.number })).toBeVisible();

  await board.find('maple');
  await page.getByRole('option', { name: 'Repeat the last load at Maple Street' }).click();
  await expect(editor.gallons()).toHaveValue('3000');
  await editor.save();
  await editor.expectSaved();
  expect(await given.gallons()).toEqual([3000, 3000]);

  await board.find('go to loads\n');
  await expect(board.search).toBeVisible();
  await board.find('rosa\n');
  await expect(board.search).toHaveValue('Rosa Vance');
  await board.find('no such thing');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
  await expect(timeline.verdict).toBeHidden();
});

test('keys move through the day, select, take steps and undo them, and are listed', async ({
  given,
  dispatcher: { board, page },
}) => {
  const site = await given.site();
  const [first, second] = [await given.load(site), await given.load(site, { gallons: [0, 2000] })];
  const { keyboard } = page;
  await board.open();
  await expect(board.search).toBeVisible();
  await keyboard.press(']');
  await expect(board.row(first)).toBeVisible();

  await keyboard.type('jjh');
  await expect(board.row(second)).toContainText('On hold');
  await keyboard.type('kh');
  await expect(board.row(first)).toContainText('On hold');
  for (const load of [first, second]) {
    await keyboard.press('ControlOrMeta+Z');
    await expect(board.row(load)).toContainText('Planned');
  }

  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: first.number })).toBeVisible();
  await page.goBack();
  await expect(board.row(first).getByRole('link')).toBeFocused();
  await keyboard.press('Shift+J');
  await expect(page.getByText('2 loads selected')).toBeVisible();
  await keyboard.press('Escape');

  // Letters typed into the search are not keys.
  await keyboard.type('/ulsd\njh');
  await expect(board.row(first)).toBeHidden();
  await expect(board.row(second)).toContainText('On hold');
  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next load');
  await expectAccessible(page);
  await keyboard.press('Escape');
  await keyboard.press('c');
  await expect(page).toHaveURL(`/loads/new?day=${day(1)}`);
});
