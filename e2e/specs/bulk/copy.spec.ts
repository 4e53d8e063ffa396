import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a partial copy lists failures first, and only the mended rows are sent again', async ({
  company,
  given,
  dispatcher: { board, page, warnings },
}) => {
  const [fine, shrunk, full] = [
    await given.site('Ash'),
    await given.site('Birch'),
    await given.site('Cedar'),
  ];
  const loads = [
    await given.load(fine),
    await given.load(shrunk, { gallons: [3000], notes: '=1+1' }),
    await given.load(full, { gallons: [5000] }),
  ];
  await company.api.updateTank({ id: shrunk.tanks[0].id, red_tagged: true });
  await board.open(day(1));
  await board.select(...loads);
  await board.copySelectionTo(day(2));
  await expect(warnings.confirm).toHaveText('Create without 1 load');
  await warnings.confirm.click();

  await expect(page.getByText('1 of 3 created')).toBeVisible();
  await expect(board.results.getByRole('cell', { name: /^(Not created|Created)$/ })).toHaveText([
    'Not created',
    'Not created',
    'Created',
  ]);
  await expectAccessible(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download failures' }).click();
  const sheet = await readFile(await (await downloading).path(), 'utf8');
  expect(sheet).toContain(`"'=1+1"`);
  expect(sheet).not.toContain('Ash');

  await board.results.getByLabel(`gallons, Copy of ${loads[2].number}`).fill('2,000');
  await page.getByRole('button', { name: 'Send 2 loads again' }).click();
  await expect(page.getByText('2 of 3 created')).toBeVisible();
  await company.api.updateTank({ id: shrunk.tanks[0].id, red_tagged: false });
  await page.getByRole('button', { name: 'Send 1 load again' }).click();
  await expect(page.getByText('3 of 3 created')).toBeVisible();
  const copies = (await company.api.listLoads({ day: day(2) })).items;
  expect(copies.map(({ assignments }) => assignments[0].line_items[0].quantity).sort()).toEqual([
    2000, 3000, 3000,
  ]);
});

test('a copy whose reply is lost still shows each outcome, and doubles nothing', async ({
  given,
  dispatcher: { board, faults, page },
}) => {
  const load = await given.load(await given.site());
  await board.open(day(1));
  await board.select(load);
  await faults.loseReply('createLoads');
  await board.copySelectionTo(day(2));

  await expect(page.getByText('1 of 1 created')).toBeVisible();
  expect(await given.loads()).toHaveLength(2);
});
