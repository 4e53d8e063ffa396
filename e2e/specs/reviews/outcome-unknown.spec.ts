import { expect } from '@playwright/test';
import { startOutside } from '../../kit/outside.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a hand-off that may have arrived shows on its load, and is sent again only when a supervisor says so', async ({
  stack,
  company,
  given,
  supervisor: { page, queue },
}) => {
  await stack.backend.restart({ ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true' });
  const endpoint = await startOutside();
  const heard = () => endpoint.received.map(({ body }) => (body as { type: string }).type);
  await company.api.updateConnections({ endpoint: { url: endpoint.url } });
  const load = await given.load(await given.site(), await given.crew());
  const notice = page.getByLabel('Hand-off');
  await page.goto(`/loads/${load.id}`);
  await expect(page.getByRole('heading', { name: load.number })).toBeVisible();

  endpoint.cutOff();
  await given.move(load, 'dispatched', 'planned');
  await expect(notice).toContainText('may or may not have heard that this load was dispatched');
  await expectAccessible(page);
  await notice.getByRole('link', { name: 'Open the review' }).click();
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('uncertain_effect');
  await expect(queue.button('Retry')).toBeHidden();
  await expectAccessible(page);
  expect(heard()).toEqual(['load.dispatched']);

  // The recall waited behind it, and now meets the same fate.
  await queue.button('They have it').click();
  await expect(queue.item).toContainText(`${load.number} was recalled`);
  endpoint.replyWith(200);
  await queue.button('Send again').click();
  await expect(queue.item).toContainText('No outcome is in doubt');
  await expect.poll(heard).toEqual(['load.dispatched', 'load.recalled', 'load.recalled']);
  expect(endpoint.received[2]).toEqual(endpoint.received[1]);
  await expect
    .poll(async () => (await company.api.listHandoffs({ id: load.id })).items)
    .toMatchObject([{ state: 'sent' }, { state: 'sent' }]);
});
