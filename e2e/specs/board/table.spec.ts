import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('the day, the filters and the selection live in the address', async ({
  given,
  dispatcher: { board, page },
}) => {
  const [maple, oak] = [await given.site('Maple Street'), await given.site('Oak Hill')];
  const [planned, held, other] = [
    await given.load(maple),
    await given.load(maple, { gallons: [0, 2000] }),
    await given.load(oak),
  ];
  await given.move(held, 'on_hold');
  await board.open();
  await page.getByRole('button', { name: 'Next day' }).click();
  const counts = page.getByRole('navigation', { name: 'Status' }).getByRole('link');
  await expect(counts).toHaveText(['All 3', 'Planned 2', 'On hold 1']);
  await board.search.pressSequentially('maple st');
  await counts.filter({ hasText: 'Planned' }).click();
  await board.select(planned);
  await page.reload();

  await expect(board.row(planned).getByRole('checkbox')).toBeChecked();
  await expect(board.row(held)).toBeHidden();
  await expect(board.row(other)).toBeHidden();
  await expectAccessible(page);
});

test('a search that finds nothing today can go on to every day', async ({
  given,
  dispatcher: { board, editor, page },
}) => {
  const load = await given.load(await given.site(), { day: day(5), reference: 'PO-4471' });
  await board.open();
  await board.search.fill('4471');
  await page.getByRole('link', { name: 'Search every day' }).click();
  await board.row(load).click();
  await expect(editor.field('Reference')).toHaveValue('PO-4471');
});

test('a day of 2,000 loads keeps few rows in the page, and scrolls to its last', async ({
  company,
  given,
  dispatcher: { board, page },
}) => {
  const sites = await Promise.all(
    Array.from({ length: 40 }, (_, index) =>
      given.site(`Site ${index}`, { tanks: [{ capacity: 1_000_000 }] }),
    ),
  );
  const loads = Array.from({ length: 2000 }, (_, index) =>
    given.draft(sites[index % 40], { gallons: [1000 + index] }),
  );
  const { confirm_token } = await company.api.validateLoads({ loads });
  const { created } = await company.api.createLoads({ loads, confirm_token });
  await board.open(day(1));

  await expect(page.getByText('2,000 loads')).toBeVisible();
  expect(await board.table.getByRole('row').count()).toBeLessThan(60);
  await board.row(created[0]).hover();
  await page.mouse.wheel(0, 100_000);
  await expect(board.row(created[1999])).toBeInViewport();
});

test('a 23:30 stop in Denver is on the site’s day and clock when it is seen from New York', async ({
  given,
  signIn,
}) => {
  const site = await given.site('Denver Depot', { timezone: 'America/Denver' });
  const load = await given.load(site, { hours: ['23:30', '23:59'] });
  const { board, editor, timeline, page } = await signIn('dispatcher', { timezoneId: 'America/New_York' });
  await board.open(day(2));
  await expect(page.getByText('No loads on')).toBeVisible();
  await page.getByRole('button', { name: 'Previous day' }).click();
  await expect(board.row(load)).toContainText(/23:30–23:59 M[SD]T/);
  await page.getByRole('button', { name: 'Timeline' }).click();
  await expect(timeline.bar(load, timeline.unassigned)).toContainText(/23:30–23:59 M[SD]T/);
  await timeline.bar(load, timeline.unassigned).dblclick();
  await expect(editor.field('Window start')).toHaveValue(`${day(1)}T23:30`);
});

test('today’s board points to what yesterday left undelivered', async ({
  given,
  viewer: { board, page },
}) => {
  const load = await given.load(await given.site(), { day: day(-1) });
  await board.open();
  await page.getByRole('link', { name: '1 load from yesterday not delivered' }).click();
  await expect(board.row(load)).toContainText('Late');
});
