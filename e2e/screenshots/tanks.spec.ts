import { expect } from '@playwright/test';
import { shoot, test } from './camera.ts';

test('tanks by urgency, with a chart', async ({ demo }) => {
  const { page } = await demo('Dispatcher');
  await page.getByRole('link', { name: 'Tanks' }).click();
  const served = page.getByRole('row').filter({ has: page.getByRole('link'), hasNotText: 'Flagged' });
  await served.first().getByRole('button').click();
  await expect(page.getByRole('img', { name: /^Level of/ })).toBeVisible();
  await shoot('tanks', page);
});
