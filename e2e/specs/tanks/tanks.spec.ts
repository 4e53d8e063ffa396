import { expect } from '@playwright/test';
import type { Load } from '@ullage/contract/loads';
import { WarningsDialog } from '../../kit/pages/warnings.ts';
import { expectAccessible } from '../../kit/person.ts';
import { startInstall } from '../../kit/stack.ts';
import { test } from '../../kit/test.ts';

test('the demo goes from must-go tanks to dispatched loads in a few actions', async ({ page }) => {
  test.slow();
  const install = await startInstall('--demo');
  try {
    await page.goto(`${install.url}/tanks`);
    await page.getByRole('button', { name: 'Dispatcher' }).click();
    await expect(page.getByRole('table', { name: 'Tanks' }).getByRole('row').nth(1)).toContainText('Must go');
    await page.getByRole('link', { name: 'Suggested loads' }).click();
    await expect(page.getByRole('table', { name: 'Suggested loads' })).toContainText('Must go');
    await expectAccessible(page);

    // The demo's loads depend on the hour, and some may come with a warning.
    const warnings = new WarningsDialog(page);
    async function expectAll(done: string) {
      const outcome = page.getByRole('dialog').getByText(new RegExp(`^(\\d+) of \\1 ${done}$`));
      await expect(outcome.or(warnings.dialog)).toBeVisible();
      if (await warnings.dialog.isVisible()) await warnings.accept();
      await expect(outcome).toBeVisible();
    }
    await page.getByRole('button', { name: /^Create \d+ load/ }).click();
    await expectAll('created');
    await expectAccessible(page);
    const first = page.getByRole('table', { name: 'Results' }).getByRole('link').first();
    const path = await first.getAttribute('href');
    await page.getByRole('button', { name: /^Dispatch \d+ load/ }).click();
    await expectAll('dispatched');
    await page.getByRole('button', { name: 'Close' }).click();

    await expect(page.getByText(/^As of/)).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('Must go');
    const load: Load = await (await page.request.get(`${install.url}/api${path}`)).json();
    expect(load.status).toBe('dispatched');
    await page.getByRole('link', { name: 'Levels' }).click();
    await expect(page.getByRole('table', { name: 'Tanks' })).toContainText(`${load.number} dispatched`);
  } finally {
    await install.stop();
  }
});

test('only the ticked suggestions are created, once, and an unknown tank is listed', async ({
  given,
  dispatcher: { page, faults },
}) => {
  const tanks = [{ capacity: 20_000, level: 3000, daily_usage: 2400 }];
  await given.site('Maple Street', { tanks });
  await given.site('Oak Road', { tanks });
  await given.site('Pine Hill', { tanks: [{ level: null }] });
  await given.crew();
  await page.goto('/tanks/suggestions');
  await expect(page.getByRole('region', { name: 'Not covered' })).toContainText('Pine Hill has no reading');
  await expectAccessible(page);
  expect(await given.loads()).toEqual([]);

  await page.getByRole('checkbox', { name: 'Select Maple Street' }).uncheck();
  await faults.loseReply('createLoads');
  await page.getByRole('button', { name: 'Create 1 load' }).click();
  await expect(page.getByText('1 of 1 created')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('checkbox', { name: 'Select Maple Street' })).toBeChecked();
  expect(await given.loads()).toMatchObject([
    { status: 'planned', assignments: [{ site_name: 'Oak Road' }] },
  ]);
});

test('readings are typed down the list, outlive a reload, and are flagged where impossible', async ({
  given,
  dispatcher: { page },
}) => {
  const tank = { level: null, daily_usage: 2400 };
  await given.site('Maple Street', { tanks: [tank, { ...tank, level: 5000 }, tank] });
  const reading = (code: number) => page.getByLabel(`Reading of Maple Street, tank ${code}`);
  await page.goto('/tanks/readings');
  await reading(1).focus();
  await page.keyboard.type('1,500\n48000\nfull\n');
  await page.reload();
  await expect(reading(2)).toHaveAccessibleDescription('The tank holds only 10,000 gal.');

  await reading(1).press('ControlOrMeta+Enter');
  await expect(page.getByText('2 of 3 readings saved.')).toBeVisible();
  await expect(reading(3)).toHaveAttribute('aria-invalid', 'true');
  await expect(reading(3)).toHaveValue('full');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Levels' }).click();
  await expect(page.getByRole('row')).toHaveText([
    /Urgency/,
    /Must go.*Tank 1.*1,500 gal.*in 5 h/,
    /Not yet.*Tank 2.*Flagged/,
    /Unknown.*Tank 3.*No reading/,
  ]);
  await page.keyboard.type('jj');
  const chart = page.getByRole('region', { name: 'Maple Street, tank 2' });
  await expect(chart).toContainText('is more than the tank holds');
  await expect(
    chart.getByRole('img', { name: /2 readings.*safe fill 9,000 gal, low level 1,000 gal/ }),
  ).toBeVisible();
  await expectAccessible(page);
});

test('"Fill the truck" sets the gallons and the crew, and can be undone', async ({
  given,
  dispatcher: { page, editor },
}) => {
  const tank = { daily_usage: 1000 };
  const site = await given.site('Maple Street', { tanks: [tank, { ...tank, product: 'ULSD' }] });
  const crew = await given.crew();
  await editor.start(site.name, 1234);
  await editor.button('Fill the truck').click();
  await expect(page.getByText(/(9[5-9]|100)% full by weight/)).toBeVisible();
  await expect(editor.field('Driver')).toHaveValue('Rosa Vance');
  await expectAccessible(page);
  await editor.button('Undo').click();
  await expect(editor.gallons()).toHaveValue('1234');

  await editor.button('Fill the truck').click();
  await expect(editor.gallons('2')).not.toBeEmpty();
  await editor.save();
  await editor.expectSaved();
  expect(await given.loads()).toMatchObject([crew]);
  expect((await given.gallons()).reduce((a, b) => a + b)).toBeGreaterThan(7500);
});
