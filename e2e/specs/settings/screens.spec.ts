import { expect } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('axe finds nothing in any section of the settings, or in its form', async ({
  given,
  admin: { settings, page },
}) => {
  test.slow();
  await given.site();
  await given.crew();
  await settings.open('');
  const sections = page.getByRole('navigation', { name: 'Settings' }).getByRole('link');
  await expect(sections).toHaveCount(14);
  for (const section of await sections.all()) {
    await section.click();
    await expect(section).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    await expectAccessible(page);
    if (await page.getByRole('main').getByRole('searchbox').isHidden()) continue;
    await page.keyboard.press('n');
    await expect(settings.dialog).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }
});
