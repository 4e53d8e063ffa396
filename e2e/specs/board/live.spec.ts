import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { test } from '../../kit/test.ts';

test('a change shows on an open board without the day being read again, even after a gap', async ({
  company,
  given,
  stack,
  dispatcher: { board, faults, page },
}) => {
  const site = await given.site();
  const load = await given.load(site);
  await board.open(day(1));
  await expect(board.row(load)).toContainText('Planned');
  const reads: string[] = [];
  page.on('request', (request) => request.url().includes('/api/loads?') && reads.push(request.url()));

  // The browser accepts compression, which must not hold back an event this small.
  await given.move(load, 'on_hold');
  await expect(board.row(load)).toContainText('On hold');

  await company.api.updateSite({ id: site.id, name: 'Renamed Market' });
  await expect(board.row(load)).toContainText('Renamed Market');

  const mend = await faults.cutLiveUpdates();
  await stack.bff.restart();
  await expect(page.getByText('Live updates have paused.')).toBeVisible();
  const missed = await given.load(site, { gallons: [0, 2000] });
  await mend();
  await expect(board.row(missed)).toBeVisible();
  await expect(page.getByText('Live updates have paused.')).toBeHidden();
  expect(reads).toEqual([]);
});

test('eight tabs all load and stay live, also once the one that holds the stream has closed', async ({
  given,
  dispatcher,
}) => {
  const load = await given.load(await given.site());
  const tabs = [dispatcher];
  while (tabs.length < 8) tabs.push(await dispatcher.newTab());
  for (const { board } of tabs) {
    await board.open(day(1));
    await expect(board.row(load)).toContainText('Planned');
  }
  await given.move(load, 'on_hold');
  for (const { board } of tabs) await expect(board.row(load)).toContainText('On hold');

  await tabs.shift()?.page.close();
  await given.move(load, 'cancelled');
  for (const { board } of tabs) await expect(board.row(load)).toContainText('Cancelled');
});

test('a load that someone moves to another day stays open, or selected, and says so', async ({
  given,
  dispatcher,
}) => {
  const site = await given.site();
  const [moved, other] = [await given.load(site), await given.load(site, { gallons: [0, 2000] })];
  const { board, page } = dispatcher;
  const tab = await dispatcher.newTab();
  await tab.editor.open(moved);
  await page.goto(`/?day=${day(1)}&status=planned`);
  await board.select(moved, other);

  await given.change(moved, { action: 'edit', version: 1, load: given.draft(site, { day: day(2) }) });
  await given.move(other, 'on_hold');
  await expect(tab.page.getByText(/^Moved from .* to /)).toBeVisible();
  await expect(page.getByText(`${moved.number} has moved to`)).toBeVisible();
  await expect(board.row(other)).toContainText('On hold');
  await expect(board.row(other).getByRole('checkbox')).toBeFocused();
  await expect(page.getByText('2 loads selected')).toBeVisible();
  await page.getByRole('link', { name: 'Go to that day' }).click();
  await expect(board.row(moved).getByRole('checkbox')).toBeChecked();
});
