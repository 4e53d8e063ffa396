import { expect, type Locator } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a two-stop load goes from nothing to reconciled without the mouse', async ({
  given,
  supervisor: { board, editor, paperwork, page },
}) => {
  await given.site('Maple Street');
  await given.site('Oak Hill', { tanks: [{ product: 'ULSD', level: 6500 }] });
  await given.crew('Rosa Vance', 'T-1');
  const { keyboard } = page;
  async function tabTo(target: Locator, key = 'Tab') {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }
  async function type(text: string, choice: string) {
    await keyboard.type(text);
    await expect(page.getByRole('option', { name: choice, selected: true })).toBeVisible();
    await keyboard.press('Enter');
  }

  await board.open();
  await expect(board.search).toBeVisible();
  await keyboard.press('c');
  await expect(editor.field('Site')).toBeFocused();
  await type('map', 'Maple Street');
  await tabTo(editor.gallons('1'));
  await keyboard.type('3000');
  await keyboard.press('ArrowDown');
  await keyboard.type('1500');
  await tabTo(editor.button('Add stop'));
  await keyboard.press('Enter');
  await type('oak', 'Oak Hill');
  await tabTo(editor.gallons('1', 2));
  await keyboard.press('f');
  await expect(editor.gallons('1', 2)).toHaveValue('2500');
  for (const [label, text, choice] of [
    ['Terminal', 'riv', 'River Rack'],
    ['Driver', 'ros', 'Rosa Vance'],
    ['Trailer', 't-1', 'T-1'],
  ]) {
    await tabTo(editor.field(label));
    await type(text, choice);
  }
  const compartments = page.getByRole('list', { name: 'Compartments' }).getByRole('listitem');
  await expect(compartments.filter({ hasText: 'ULSD' })).toHaveCount(2);
  await expect(page.getByText('about 73,000 lb')).toBeVisible();
  await expectAccessible(page);
  await keyboard.press('Enter');
  await editor.expectSaved();

  async function press(button: string, status: string, key?: string) {
    await tabTo(editor.button(button), key);
    await keyboard.press('Enter');
    await expect(editor.status).toHaveText(status);
  }
  await press('Dispatch', 'Dispatched');
  await keyboard.press('p');
  await expect(page.getByRole('article', { name: 'Trip sheet' })).toContainText('2. Oak Hill');
  await tabTo(page.getByRole('link', { name: 'Back to the load' }));
  await keyboard.press('Enter');
  await press('Mark loaded', 'Loaded');

  await keyboard.press('b');
  for (const text of ['7001', '3000', '75', '2970', '4000', '75', '3972']) {
    await keyboard.type(text);
    await keyboard.press('Tab');
  }
  await expect(paperwork.field('Net, ULSD')).toHaveValue('3972');
  await press('Dropped in full', 'Loaded');
  await press('Save as delivered', 'Delivered');
  await expectAccessible(page);
  await press('Reconcile', 'Reconciled', 'Shift+Tab');
  await expect(editor.history.getByRole('listitem')).toHaveCount(5);
  const stops = [{ line_items: [{ dropped: 3000 }, { dropped: 1500 }] }, { line_items: [{ dropped: 2500 }] }];
  expect(await given.loads()).toMatchObject([
    { status: 'reconciled', bol: { number: '7001' }, assignments: stops },
  ]);
});
