import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

const HEADERS = ['PO #', 'Store', 'Product', 'Qty', 'Date', 'Window'];

/** One load a day from row 2 on. `faults` holds, by row, the cells that differ. */
function orders(count: number, faults: Record<number, Record<string, string>> = {}): string {
  const rows = Array.from({ length: count }, (_, at) => {
    const sound = [`PO-${at + 2}`, 'Maple Street', 'diesel', '"3,000"', day(2 + 2 * at), '06:00-12:00'];
    return HEADERS.map((header, column) => faults[at + 2]?.[header] ?? sound[column]);
  });
  return [HEADERS, ...rows].join('\r\n');
}

const unread = { tanks: [{ product: 'ULSD', level: null }] };

test('a sheet of 50 loads with five kinds of fault ends as exactly 50, mended in place', async ({
  given,
  dispatcher: { page, sheet },
}) => {
  await given.site('Maple Street', unread);
  const file = orders(50, {
    3: { Store: 'Mapel Street' },
    7: { Qty: '' },
    20: { Store: 'Mapel Street' },
    31: { Date: '2031-02-30' },
    40: { Qty: '30000' },
    51: { Window: '06:00-07:00' },
  });
  await sheet.open();
  await sheet.choose(file);
  await expect(sheet.cell('Qty', 7)).toHaveAccessibleDescription('Enter the gallons.');
  await expect(sheet.cell('Qty', 7)).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  expect(await given.loads()).toEqual([]);

  await sheet.press('Import 44 loads');
  await sheet.expectSummary('44 of 50 created');
  await expect(sheet.grid.getByRole('rowheader').first()).toHaveText('3');
  await page.reload();
  await sheet.expectSummary('44 of 50 created');
  await expectAccessible(page);

  await sheet.press('Use Maple Street in 2 rows');
  await sheet.cell('Qty', 7).fill('2500');
  await sheet.cell('Date', 31).fill(day(60));
  await sheet.cell('Qty', 40).fill('3 000 gal');
  await sheet.warnings.getByRole('checkbox', { name: /Short window/ }).check();
  await sheet.press('Send 6 loads again');
  await sheet.expectSummary('50 of 50 created');
  const loads = await given.loads();
  expect(loads.map(({ reference }) => reference)).toEqual(
    Array.from({ length: 50 }, (_, at) => `PO-${at + 2}`),
  );

  await sheet.grid.getByRole('link', { name: loads[0]?.number, exact: true }).click();
  await expect(page).toHaveURL(`/loads/${loads[0]?.id}`);
});

test('failed rows download with their reasons, and import once mended; the whole sheet again doubles nothing', async ({
  given,
  dispatcher: { sheet },
}) => {
  await given.site('Maple Street', unread);
  await sheet.open();
  await sheet.choose(orders(3, { 3: { Qty: 'lots' } }));
  await sheet.press('Import 2 loads');
  await sheet.expectSummary('2 of 3 created');
  const failures = String(await sheet.download('Download failures'));
  expect(failures).toContain('is not a number of gallons');
  expect(failures).not.toContain('PO-2');

  await sheet.press('Close sheet');
  await sheet.choose(failures.replace(',lots,', ',3000,'));
  await sheet.press('Import 1 load');
  await sheet.expectSummary('1 of 1 created');

  await sheet.press('Import another sheet');
  await sheet.choose(orders(3));
  await sheet.expectSummary('3 of 3 already in');
  expect(await given.loads()).toHaveLength(3);
});

test('the result is found after a lost reply, and after a reload in the middle of a write', async ({
  given,
  dispatcher: { faults, page, sheet },
}) => {
  await given.site('Maple Street', unread);
  await sheet.open();
  await sheet.choose(orders(3, { 4: { Qty: '' } }));
  await faults.loseReply('createLoads');
  await sheet.press('Import 2 loads');
  await sheet.expectSummary('2 of 3 created');

  await sheet.cell('Qty', 4).fill('3000');
  await page.route('**/api/loads/bulk', (route) => route.fetch());
  await sheet.press('Send 1 load again');
  await expect.poll(() => given.loads()).toHaveLength(3);
  await page.reload();
  await sheet.expectSummary('3 of 3 created');
  expect(await given.loads()).toHaveLength(3);
});
