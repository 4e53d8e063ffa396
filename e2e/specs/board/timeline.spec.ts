import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a drag shows what the rules say, and on a slow link stays put or returns once with the reason', async ({
  company,
  given,
  dispatcher: { timeline, faults, page },
}) => {
  const [site, crew] = [await given.site(), await given.crew('Rosa Vance')];
  await company.api.createDriver({ name: 'Eli Away', time_off: [{ from: day(1), to: day(1) }] });
  await company.api.createDriver({ name: 'Lou Lapsed', hazmat_expires: day(-1) });
  await given.load(site, { ...crew, gallons: [0, 2000], start_at: `${day(1)}T06:00` });
  const load = await given.load(site);
  const [waiting, withRosa] = [timeline.unassigned, timeline.lane('Rosa Vance')].map((at) =>
    timeline.bar(load, at),
  );
  await timeline.open(day(1));
  await expect(timeline.lane('Eli Away')).toContainText('Time off');

  await timeline.pickUp(waiting);
  await timeline.holdOver('Eli Away', '09:00');
  await expect(timeline.verdict).toContainText('Eli Away is off');
  await timeline.holdOver('Rosa Vance', '07:00');
  await expect(timeline.verdict).toContainText('L-1001');
  await timeline.holdOver('Rosa Vance', '09:00');
  await expect(timeline.verdict).toContainText('to Rosa Vance at 09:00No rule objects.');
  expect((await company.api.getLoad({ id: load.id })).version).toBe(1);

  await faults.before('executeChange', async () => {
    await expect(withRosa).toHaveAttribute('aria-busy', 'true');
    await page.evaluate(() => {
      const list = document.querySelector('[aria-label="Unassigned"]') as Element;
      const jumpedBack = () => list.querySelector('a') && list.setAttribute('data-jumped-back', '');
      new MutationObserver(jumpedBack).observe(list, { subtree: true, childList: true });
    });
  });
  await timeline.drop();
  await expect(page.getByText(`${load.number} is with Rosa Vance, from 09:00.`)).toBeVisible();
  await expect(withRosa).not.toHaveAttribute('aria-busy');
  await expect(timeline.unassigned).not.toHaveAttribute('data-jumped-back');
  expect(await company.api.getLoad({ id: load.id })).toMatchObject(crew);

  await timeline.pickUp(withRosa);
  await timeline.holdOver('Lou Lapsed');
  await expect(timeline.verdict).toContainText('hazmat endorsement');
  await timeline.drop();
  await expect(page.getByRole('alert')).toContainText(/is not changed.*hazmat endorsement/);
  await expect(withRosa).toBeVisible();
  await expectAccessible(page);

  await timeline.pickUp(withRosa);
  await timeline.unassigned.hover();
  await timeline.unassigned.hover();
  await timeline.drop();
  await expect(page.getByText(`${load.number} is unassigned.`)).toBeVisible();

  // Someone else changes it while it is held, and is not overwritten.
  await timeline.pickUp(waiting);
  await timeline.holdOver('Rosa Vance', '10:00');
  await given.change(load, { action: 'edit', version: 3, load: given.draft(site, { gallons: [2500] }) });
  await timeline.drop();
  await expect(page.getByRole('alert')).toContainText('Someone else changed it first.');
  await expect(waiting).toContainText('2,500 gal');
  await waiting.click({ modifiers: ['Shift'] });
  await expect(page.getByText('1 load selected')).toBeVisible();
});

test('keys alone rank the drivers, move a load, accept its warning and dispatch it', async ({
  company,
  given,
  dispatcher: { timeline, faults, warnings, page },
}) => {
  await given.crew('Rosa Vance');
  await company.api.createDriver({ name: 'Eli Away', time_off: [{ from: day(1), to: day(1) }] });
  const load = await given.load(await given.site());
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await timeline.open(day(1));
  await expect(timeline.lane('Eli Away')).toBeVisible();

  await press('j', 'd');
  await expect(page.getByRole('button', { name: 'Choose a driver' })).toBeVisible();
  await press('a');
  await expect(page.getByRole('option')).toHaveText([/Rosa Vance.*Rested.*T-1/, /Eli Away is off/]);
  await expectAccessible(page);
  await press('Enter');
  await expect(page.getByText(`${load.number} is with Rosa Vance, from 05:00.`)).toBeVisible();
  await expect(timeline.bar(load, timeline.lane('Rosa Vance'))).toBeFocused();

  await press('m', 'ArrowRight', 'Escape', 'm', 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(timeline.verdict).toContainText(/to Eli Away at 05:30.*Eli Away is off/);
  await expectAccessible(page);
  await press('Enter');
  await expect(warnings.dialog).toBeVisible();
  await press('Space', 'Enter');
  await expect(timeline.bar(load, timeline.lane('Eli Away'))).toContainText('Driver is off');

  await press('ControlOrMeta+Z');
  await expect(timeline.bar(load, timeline.lane('Rosa Vance'))).toBeFocused();

  // A step that is keyed while a move is still being saved follows it.
  await faults.before('executeChange', () => press('d'));
  await press('m', 'ArrowRight', 'Enter');
  await expect(page.getByText(`${load.number} is now dispatched.`)).toBeVisible();
  expect((await given.loads())[0].start_at).toContain('T05:15');
});

test('late and at-risk loads stand out as the clock runs and as readings come, in both views', async ({
  company,
  given,
  viewer: { board, timeline, page },
}) => {
  const [site, crew] = [await given.site(), await given.crew()];
  const early = await given.move(await given.load(site, { ...crew, gallons: [0, 2000] }), 'dispatched');
  const evening = await given.load(site, { hours: ['18:00', '23:00'] });
  await page.clock.install();
  await board.open(day(1));
  await expect(board.row(evening)).toBeVisible();

  await company.api.createReading({
    tank_id: site.tanks[0].id,
    volume: 8500,
    read_at: new Date().toISOString(),
  });
  await expect(board.row(evening)).toContainText('Will not fit');
  await page.getByRole('link', { name: 'Attention 1' }).click();
  await expect(board.row(early)).toBeHidden();
  await page.clock.setSystemTime(Date.parse(early.assignments[0].window_end) + 60_000);
  await expect(board.row(early)).toContainText('Late');

  await page.keyboard.press('v');
  const bar = timeline.bar(early, timeline.lane('Rosa Vance'));
  await expect(bar).toContainText('Late');
  await expect(bar).toHaveAttribute('draggable', 'false');
  await expect(page.getByRole('time')).toContainText('Now: 12:0');
  await expectAccessible(page);
});
