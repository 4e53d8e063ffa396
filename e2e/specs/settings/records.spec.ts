import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a record’s errors stand under their inputs, and what was typed outlives a reload', async ({
  company,
  admin: { settings, page },
}) => {
  await settings.open('trailers');
  await expect(page.getByText('A load needs a trailer')).toBeVisible();
  await settings.button('New trailer').click();
  await settings.fill({ Tare: 'heavy', Compartments: '3,000, 2500/1500', 'May carry': ['DEF'] });
  await expect(settings.field('Tare')).toHaveAccessibleDescription('The tare must be a number.');
  await settings.button('Save').click();
  await expect(page.getByRole('region', { name: 'Errors' })).toBeFocused();
  await expect(settings.field('Code')).toHaveAccessibleDescription('Enter the code.');
  await expectAccessible(page);

  await page.reload();
  await settings.save({ Code: 'T-9', Tare: '' });
  expect((await company.api.listTrailers({})).items).toMatchObject([
    { code: 'T-9', compartments: [3000, 2500, 1500], families: ['def'], defaults: ['tare_lb', 'metered'] },
  ]);
  await expect(settings.row('T-9')).toContainText('DEF');
  await expectAccessible(page);
});

test('two admins change one tank: what does not collide is merged, and the rest is chosen', async ({
  company: { api },
  given,
  admin: { settings, faults, page },
}) => {
  const [{ id }] = (await given.site('Maple Street', { tanks: [{}] })).tanks;
  await faults.cutLiveUpdates();
  await settings.open(`tanks/${id}`);
  await settings.fill({ Capacity: '12,000' });
  await api.updateTank({ id, daily_usage: 900 });
  await settings.save();
  await faults.expectMet('STALE_VERSION');
  expect(await api.getTank({ id })).toMatchObject({ capacity: 12_000, daily_usage: 900, low_level: 1200 });

  await settings.edit('Maple Street');
  await settings.fill({ Capacity: '8000', 'Safe fill': '95' });
  await api.updateTank({ id, capacity: 9000 });
  await settings.button('Save').click();
  await expect(page.getByRole('region', { name: 'Conflict' })).toContainText(/Capacity9,000.*8,000/);
  await expectAccessible(page);
  await settings.button('Keep theirs').click();
  await settings.save();
  expect(await api.getTank({ id })).toMatchObject({ capacity: 9000, safe_fill_pct: 95 });
});

test('a driver gets time off, is archived, and comes back', async ({
  company,
  admin: { settings, page },
}) => {
  const { id } = await company.api.createDriver({ name: 'Rosa Vance' });
  await settings.open(`drivers/${id}`);
  await settings.button('Add time off').click();
  await settings.fill({ 'First day off': day(3), 'Last day off': day(2) });
  await expect(settings.field('Last day off')).toHaveAccessibleDescription(/must not be before/);
  await settings.save({ 'Last day off': day(5) });
  expect(await company.api.getDriver({ id })).toMatchObject({ time_off: [{ from: day(3), to: day(5) }] });

  await settings.edit('Rosa Vance');
  await settings.button('Archive').click();
  await expect(settings.row('Rosa Vance')).toBeHidden();
  await page.getByLabel('Show archived').check();
  await settings.edit('Rosa Vance');
  await settings.button('Unarchive').click();
  await expect.poll(() => company.api.getDriver({ id })).toMatchObject({ archived: false });
});

test('a threshold is refused past its bound, and saved within it', async ({
  company,
  admin: { settings, page },
}) => {
  await settings.open('thresholds');
  await settings.fill({ 'Longest shift': '30' });
  await expect(settings.field('Longest shift')).toHaveAccessibleDescription(/from 1 to 24/);
  await expectAccessible(page);
  await settings.fill({ 'Longest shift': '12' });
  await page.keyboard.press('Enter');
  await expect(settings.button('Save')).toHaveAccessibleDescription('Nothing has changed.');
  expect((await company.api.getSession({})).organization.thresholds).toMatchObject({ max_shift_hours: 12 });
});

test('a reading with no time is taken now, whatever its site’s zone', async ({
  company,
  given,
  admin: { settings },
}) => {
  await given.site('Mile High', { timezone: 'America/Denver', tanks: [{ level: null }] });
  const before = Date.now();
  await settings.open('readings/new');
  await settings.save({ Tank: ['Mile High, tank 1'], Volume: '4,200' });
  const [reading] = (await company.api.listReadings({})).items;
  expect(reading.volume).toBe(4200);
  expect(Date.parse(reading.read_at)).toBeGreaterThan(before);
});
