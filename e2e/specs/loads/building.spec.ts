import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('dispatching asks for what is missing, and saves it on the way', async ({
  given,
  dispatcher: { editor, page },
}) => {
  await given.crew('Rosa Vance', 'T-1');
  await editor.open(await given.load(await given.site()));
  await editor.button('Dispatch').click();
  await expect(editor.errors.getByRole('link')).toHaveCount(3);
  await editor.pick('Terminal', 'River Rack');
  await expect(editor.field('Driver')).toHaveAccessibleDescription('A dispatched load needs a driver.');
  await editor.pick('Driver', 'Rosa Vance');
  await editor.pick('Trailer', 'T-1');
  await editor.button('Dispatch').click();
  await expect(editor.status).toHaveText('Dispatched');

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(editor.status).toHaveText('Planned');
  await expect(editor.field('Driver')).toHaveValue('Rosa Vance');
});

test('a load that no truck can carry says so before it has a trailer', async ({
  given,
  dispatcher: { editor, page },
}) => {
  await given.crew();
  const notice = page.getByText('This is more than any of your trucks can carry.');
  await editor.start((await given.site()).name, 9900);
  await expect(notice).toBeVisible();
  await editor.gallons().fill('5000');
  await expect(notice).toBeHidden();
});

test('a double click takes one step, and taking a loading back needs a reason', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const load = await given.load(await given.site(), await given.crew());
  await editor.open(await given.move(load, 'dispatched'));
  await editor.button('Mark loaded').dblclick({ delay: 120 });
  await editor.button('Take back loading').click();
  await page.getByLabel('Reason').fill('Wrong load number');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await expect(editor.status).toHaveText('Dispatched');
  await expect(editor.history).toContainText('Reason: Wrong load number');
});

test('gallons are read as a dispatcher types them, and the scroll wheel leaves them alone', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, '5,5');
  await expect(editor.gallons()).toHaveAccessibleDescription('The gallons must be a number.');
  await editor.gallons().fill('5,500 gal');
  await editor.gallons().hover();
  await page.mouse.wheel(0, 300);
  await editor.save();
  await editor.expectSaved();
  await expect(editor.gallons()).toHaveValue('5500');
});

test('a time that the clocks skip or repeat is pointed out, with a fix', async ({
  given,
  dispatcher: { editor },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await editor.field('Window start').fill('2037-03-08T02:30');
  await expect(editor.field('Window start')).toHaveAccessibleDescription(/does not exist/);
  await editor.field('Window start').fill('2037-11-01T01:30');
  await editor.field('Window end').fill('2037-11-01T08:00');
  await expect(editor.field('Window start')).toHaveAccessibleDescription(/twice/);
  await editor.button('Use the first 01:30').click();
  await editor.save();

  await editor.expectSaved();
  expect(await given.loads()).toMatchObject([
    { assignments: [{ window_start: '2037-11-01T01:30:00-05:00' }] },
  ]);
});

test('a late stop in Denver is on its own day and clock when seen from New York', async ({
  given,
  signIn,
}) => {
  const site = await given.site('Mile High', { timezone: 'America/Denver' });
  const { board, editor } = await signIn('dispatcher', { timezoneId: 'America/New_York' });
  await editor.start(site.name, 3000);
  await editor.field('Window start').fill(`${day(2)}T23:30`);
  await editor.field('Window end').fill(`${day(3)}T04:00`);
  await editor.save();
  await editor.expectSaved();
  await expect(editor.field('Window start')).toHaveValue(`${day(2)}T23:30`);

  await board.open(day(2));
  await expect(board.table).toContainText(/23:30–04:00 \+1 M[SD]T/);
});
