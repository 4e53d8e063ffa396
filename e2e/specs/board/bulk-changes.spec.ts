import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('dispatching ten loads, three of them cancelled meanwhile, says 7 of 10 and what each of the three allows', async ({
  given,
  dispatcher: { board, faults, page },
}) => {
  const loads = [];
  for (let index = 0; index < 10; index++) {
    const site = await given.site(`Site ${index}`, { tanks: [{}] });
    loads.push(await given.load(site, await given.crew(`Driver ${index}`, `T-${index}`)));
  }
  const cancelled = [loads[1], loads[4], loads[8]];
  await board.open(day(1));
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await faults.before('previewChanges', () =>
    Promise.all(cancelled.map((load) => given.move(load, 'cancelled'))),
  );
  await faults.loseReply('executeChanges');
  await board.button('Dispatch').click();

  await expect(page.getByRole('dialog').getByText('7 of 10 dispatched')).toBeVisible();
  const rows = board.results.getByRole('row');
  await expect(rows).toHaveCount(11);
  for (const [index, { number }] of cancelled.entries()) {
    await expect(rows.nth(index + 1)).toContainText(`${number} is cancelled`);
    await expect(rows.nth(index + 1).getByRole('button')).toHaveText(['Restore']);
  }
  await expectAccessible(page);
  await rows.nth(1).getByRole('button', { name: 'Restore' }).click();
  await expect(rows.nth(1)).toContainText('Planned');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByText('3 loads selected')).toBeVisible();
  const statuses = (await given.loads()).map(({ status }) => status);
  expect(statuses.filter((status) => status === 'dispatched')).toHaveLength(7);
});

test('selected loads are assigned, held, moved and cancelled together, and two changes are undone', async ({
  given,
  dispatcher: { board, editor, page },
}) => {
  const site = await given.site();
  await given.crew();
  const first = await given.load(site);
  await given.load(site, { gallons: [0, 2000], hours: ['12:00', '18:00'] });
  await board.open(day(1));
  async function forBoth(action: string, fill: () => Promise<unknown>, done: string) {
    await page.getByRole('checkbox', { name: 'Select all' }).check();
    await board.button(action).click();
    await fill();
    await page.getByRole('dialog').getByRole('button', { name: '2 loads' }).click();
    await expect(page.getByRole('dialog').getByText(`2 of 2 ${done}`)).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page.getByText(`2 of 2 loads ${done}.`)).toBeVisible();
  }
  const accessibleAfter = (filling: Promise<void>) => filling.then(() => expectAccessible(page));

  await forBoth('Assign', () => accessibleAfter(editor.pick('Driver', 'Rosa Vance')), 'assigned');
  await forBoth('Hold', () => accessibleAfter(page.getByLabel('Reason').fill('Credit hold')), 'held');
  await forBoth('Move', () => accessibleAfter(page.getByLabel('Hours later').fill('2')), 'moved');
  await expect(board.row(first)).toContainText(/On hold.*08:00–14:00.*Rosa Vance/);

  for (const after of [/On hold.*06:00–12:00/, /Planned.*06:00–12:00/]) {
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page.getByText('2 of 2 undone')).toBeVisible();
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(board.row(first)).toContainText(after);
  }
  await forBoth('Cancel loads', async () => {}, 'cancelled');
  await expect(board.row(first)).toContainText(/Cancelled.*06:00–12:00/);
});

test('a supervisor reconciles many at once, but not one whose gallons are assumed', async ({
  given,
  supervisor: { board, page },
}) => {
  const site = await given.site();
  const delivered = async (gallons: number[], crew: object) =>
    given.move(await given.load(site, { gallons, ...crew }), 'dispatched', 'loaded', 'delivered');
  const whole = await delivered([3000], await given.crew());
  const assumed = await delivered([0, 2000], await given.crew('Omar Diaz', 'T-2'));
  await given.change(whole, {
    action: 'record',
    version: whole.version,
    bol: { number: '771204', products: [{ product_id: site.tanks[0].product_id, gross: 3000 }] },
    drops: [{ assignment: 0, line_item: 0, dropped: 3000 }],
  });
  await board.open(day(1));
  await expect(board.row(assumed)).toContainText('No BOL');
  await board.select(whole, assumed);
  await board.button('Reconcile').click();

  await expect(page.getByRole('dialog').getByText('1 of 2 reconciled')).toBeVisible();
  await expect(board.results.getByRole('row', { name: assumed.number })).toContainText('Not reconciled');
  expect((await given.loads()).map(({ status }) => status)).toEqual(['reconciled', 'delivered']);
});
