import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { ROOT } from '../../kit/processes.ts';
import { test } from '../../kit/test.ts';

/** As Excel on Windows would save it, with its loads moved to next week. */
function sample(kind: string): Buffer {
  const text = readFileSync(join(ROOT, `docs/samples/${kind}.csv`), 'utf8');
  return Buffer.from(
    text.replace(/2027-06-(1\d)(?= )/g, (_, date) => day(date - 7)),
    'latin1',
  );
}

test('the sample company and its sheet come into an empty organization', async ({
  given,
  admin: { page, sheet },
}) => {
  await sheet.open();
  await expectAccessible(page);
  await sheet.press('Import tanks first');
  for (const [kind, count] of Object.entries({
    Tanks: 17,
    Terminals: 2,
    Drivers: 3,
    Trailers: 2,
    Loads: 5,
  })) {
    await page.getByRole('button', { name: kind, exact: true }).click();
    await sheet.choose(sample(kind.toLowerCase()));
    await sheet.press(`Import ${count} ${kind}`);
    await sheet.expectSummary(`${count} of ${count} created`);
    await sheet.press('Import another sheet');
  }
  expect((await given.loads()).map(({ driver_name }) => driver_name)).toContain('Luis Peña');
});

test('a sheet on the wrong tab is read as its own kind, and a link to another kind passes it once it is in', async ({
  admin: { page, sheet },
}) => {
  await sheet.open();
  await sheet.choose(sample('tanks'));
  await sheet.press('Read it as tanks');
  await expect(page.getByRole('button', { name: 'Import 17 tanks' })).toBeVisible();

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Import drivers' }).click();
  await expect(page.getByText('Finish or close this sheet, then import drivers.')).toBeVisible();
  await sheet.press('Import 17 tanks');
  await expect(page.getByRole('heading', { name: 'Drop a sheet of drivers' })).toBeVisible();
});

test('a pasted wide sheet is matched by hand once, and the choice is remembered', async ({
  given,
  dispatcher: { page, sheet },
}) => {
  await given.site('Maple Street');
  const cells = (days: number) => `Drop-off\tDate\tUNL\tDiesel\nMaple Street\t${day(days)}\t1,500\t2,000\n`;
  await sheet.open();
  await sheet.paste(cells(1));
  await expect(page.getByText('The sheet has no Site column.')).toBeVisible();
  await page.getByRole('combobox', { name: 'What Drop-off holds' }).selectOption('Site');
  await sheet.press('Import 1 load');
  await sheet.press('Import another sheet');

  await sheet.paste(cells(3));
  await sheet.press('Import 1 load');
  await sheet.expectSummary('1 of 1 created');
  const assignments = [{ line_items: [{ quantity: 1500 }, { quantity: 2000 }] }];
  expect(await given.loads()).toMatchObject([{ assignments }, { assignments }]);
});

test('the loads that the board shows export to a workbook, which imports as those loads', async ({
  given,
  dispatcher: { board, page, sheet },
}) => {
  const kept = await given.load(await given.site('Ash'));
  await given.load(await given.site('Birch'));
  await board.open(day(1));
  await board.search.fill('ash');
  await expect(board.table.getByText('Birch')).toBeHidden();
  await page.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('radio', { name: 'The 1 load here' })).toBeChecked();
  await expectAccessible(page);
  const workbook = await sheet.download('Excel');

  await sheet.open();
  await sheet.choose('%PDF-1.7', 'orders.pdf');
  await expect(page.getByText('This is a PDF, not a spreadsheet.')).toBeVisible();
  await sheet.choose(workbook, 'loads.xlsx');
  await sheet.expectSummary('1 of 1 already in');
  await expect(sheet.grid.getByRole('link', { name: kept.number })).toBeVisible();
});
