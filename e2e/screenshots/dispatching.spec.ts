import { expect } from '@playwright/test';
import { day } from '../kit/builders.ts';
import { shoot, test } from './camera.ts';

test('the board', async ({ demo }) => {
  const { board, timeline, page } = await demo('Dispatcher');
  await page.setViewportSize({ width: 1440, height: 760 });
  await expect(page.getByRole('link', { name: /^Attention/ })).toBeVisible();
  await page.keyboard.type('jjj');
  await page.mouse.move(0, 0);
  await shoot('table', page);

  await page.keyboard.type('v');
  await expect(timeline.lane('Eli Thompson')).toBeVisible();
  await page.locator('[draggable="true"]').first().focus();
  await page.keyboard.type('mjjjjj');
  await expect(timeline.verdict).toContainText(/ to .*\./);
  await shoot('front-page', page);

  await timeline.open(day(1));
  await timeline.unassigned.getByRole('link').first().click();
  await board.button('Assign').click();
  await expect(page.getByRole('option').first()).toBeVisible();
  await shoot('drivers', page.getByRole('dialog'));
});

test('a bulk change', async ({ demo }) => {
  const { board, warnings, page } = await demo('Dispatcher');
  await board.open(day(1));
  const planned = board.table.getByRole('row', { name: /Planned/ });
  const crewed = planned.filter({ hasNotText: 'Unassigned' }).filter({ hasText: /TR-\d+/ });
  await crewed.last().getByRole('link').focus();
  await page.keyboard.type('hx');
  await expect(page.getByText('is now on hold.')).toBeVisible();
  for (const row of [
    planned.filter({ hasText: 'Unassigned' }).first(),
    crewed.nth(0),
    crewed.nth(1),
    crewed.nth(2),
  ])
    await row.getByRole('checkbox').check();
  await board.button('Dispatch').click();
  await expect(board.results.or(warnings.dialog)).toBeVisible();
  if (await warnings.dialog.isVisible()) await warnings.accept();
  await expect(board.results).toBeVisible();
  await shoot('results', page.getByRole('dialog'));
});

test('the editor', async ({ demo }) => {
  const dispatcher = await demo('Dispatcher');
  const { board, editor, warnings, page } = dispatcher;
  await board.open(day(1));
  await board.table
    .getByRole('row', { name: /Planned.*TR-\d+/ })
    .first()
    .click();
  await expect(editor.history).toBeVisible();
  await shoot('editor', page);

  const other = await dispatcher.newTab();
  await other.page.goto(page.url());
  await editor.field('Reference').fill('PO-7731');
  await editor.field('Notes').fill('Gate code 4410');
  await other.editor.field('Reference').fill('PO-7713');
  await other.editor.save();
  await expect(editor.conflict).toBeVisible();
  await shoot('merge', editor.conflict);

  await editor.start('Maple Street', 300);
  await editor
    .field('Window end')
    .fill(`${(await editor.field('Window start').inputValue()).slice(0, 14)}45`);
  await editor.save();
  await expect(warnings.dialog).toBeVisible();
  await shoot('warnings', warnings.dialog);
});
