import { expect } from '@playwright/test';
import { startOutside } from '../../kit/outside.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a retryable failure is retried into a load, and another offers no Retry', async ({
  stack,
  company,
  given,
  supervisor: { page, queue },
}) => {
  await stack.backend.restart({ ULLAGE_ALLOW_PRIVATE_ENDPOINTS: 'true', ULLAGE_MODEL_REQUESTS: '1' });
  const model = await startOutside();
  const says = (content: string) =>
    model.replyWith(200, { choices: [{ message: { content }, finish_reason: 'stop' }] });
  await company.api.updateConnections({ reader: { url: model.url, model: 'scripted' } });
  await given.site('Maple Street');
  model.replyWith(503);
  const { execution } = await given.message('Maple Street 5000 regular tomorrow');
  says('Sure, here is the order!');
  await given.message('Maple Street 3000 diesel tomorrow');
  await page.goto('/reviews');
  await page.getByRole('link', { name: 'Failed 2' }).click();

  const happened = page.getByRole('region', { name: 'What happened' });
  await expect(happened).toContainText(execution.request_id);
  await expect(happened).toContainText(`Location${execution.error?.location}`);
  await expect(page.getByRole('table', { name: 'Ledger' }).getByRole('row').nth(1)).toContainText(
    'readfailed',
  );
  await expectAccessible(page);
  const line = {
    site: 'Maple Street',
    product: 'regular',
    tank: '',
    gallons: '5000',
    day: 'tomorrow',
    time: '',
  };
  says(JSON.stringify({ is_new_order: true, lines: [line], unclear: [] }));
  await queue.button('Retry').click();
  await queue.saveDraft('5,000 gal');
  await expect.poll(() => given.gallons()).toEqual([5000]);

  await expect(happened).toContainText('invalid_output');
  await expect(queue.button('Enter the load by hand')).toBeVisible();
  await expect(queue.button('Retry')).toBeHidden();
});
