import { expect } from '@playwright/test';
import { test } from '../../kit/test.ts';

test('a create whose reply is lost is traced, and there is one load', async ({
  given,
  dispatcher: { editor, faults, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await faults.loseReply('createLoad');
  await faults.before('getOperation', () =>
    expect(page.getByText('Checking whether that was saved')).toBeVisible(),
  );
  await editor.save();

  await editor.expectSaved();
  expect(await given.loads()).toHaveLength(1);
});

test('a create that never arrived is sent again under its key', async ({
  given,
  dispatcher: { editor, faults },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await faults.loseRequest('createLoad');
  await editor.save();

  await editor.expectSaved();
  expect(await given.loads()).toHaveLength(1);
});

test('a step happens once, whether its reply or its request is lost', async ({
  given,
  dispatcher: { editor, faults },
}) => {
  await editor.open(await given.load(await given.site()));
  await faults.loseReply('executeChange');
  await editor.button('Hold').click();
  await expect(editor.status).toHaveText('On hold');
  await faults.loseRequest('executeChange');
  await editor.button('Release').click();
  await expect(editor.status).toHaveText('Planned');

  expect(await given.loads()).toMatchObject([{ version: 3 }]);
});

test('with the backend down there is a request id and Retry, which works once it is back', async ({
  stack,
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await stack.backend.stop();
  await editor.save();
  await expect(page.getByRole('alert').filter({ hasText: 'not available' })).toContainText(/Request id \S+/);

  await stack.backend.restart();
  await editor.button('Retry').click();
  await editor.expectSaved();
});

test('going offline shows, and coming back catches up', async ({ given, dispatcher: { board, page } }) => {
  const site = await given.site();
  const load = await given.load(site);
  await board.open(load.assignments[0].window_start.slice(0, 10));
  await expect(board.row(load)).toContainText('Planned');
  await page.context().setOffline(true);
  await expect(page.getByText('You are offline.')).toBeVisible();
  await given.move(load, 'on_hold');

  await page.context().setOffline(false);
  await expect(board.row(load)).toContainText('On hold');
});
