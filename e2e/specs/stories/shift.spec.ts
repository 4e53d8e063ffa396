import { type Browser, expect, type Page, test } from '@playwright/test';
import { acceptLink, expectAccessible, type Person, personAt } from '../../kit/person.ts';
import { startInstall } from '../../kit/stack.ts';

const password = 'a long enough password';
const main = (page: Page) => page.getByRole('navigation', { name: 'Main' });

async function arrive(browser: Browser, baseURL: string, name: string): Promise<Person> {
  return personAt(await browser.newPage({ baseURL }), { email: `${name}@example.com`, password });
}

async function setUpCompany({ page, settings, account }: Person, link: string): Promise<void> {
  await page.goto(link);
  for (const [label, text] of Object.entries({
    Company: 'Prairie Fuel',
    'Your name': 'Ada',
    Email: account.email,
    Password: password,
  }))
    await page.getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Set up step by step' }).click();

  const tank = { Code: '1', Product: ['Regular 87'], Capacity: '6,000' };
  for (const [noun, values] of [
    ['site', { Name: 'Maple Street', Customer: 'Maple Oil' }],
    ['site', { Name: 'Oak Hill' }],
    ['tank', { Site: ['Maple Street'], ...tank }],
    ['tank', { Site: ['Oak Hill'], ...tank }],
    ['terminal', { Name: 'River Rack' }],
    ['driver', { Name: 'Rosa Vance' }],
    ['trailer', { Code: 'T-1', Compartments: '3000, 2500, 2000' }],
  ]) {
    await page.getByRole('link', { name: `Add a ${noun}` }).click();
    await settings.save(values);
    await page.getByRole('link', { name: 'Start', exact: true }).click();
  }
  await page.getByRole('link', { name: 'People', exact: true }).click();
}

async function buildLoad({ editor }: Person, site: string, gallons: number): Promise<void> {
  await editor.start(site, gallons);
  await editor.pick('Terminal', 'River Rack');
  await editor.pick('Driver', 'Rosa Vance');
  await editor.pick('Trailer', 'T-1');
  await editor.save();
}

async function take({ editor }: Person, step: string, status: string): Promise<void> {
  await editor.button(step).click();
  await expect(editor.status).toHaveText(status);
}

test('a shift: two dispatchers and a supervisor go from an empty install to reconciled loads', async ({
  browser,
}) => {
  test.slow();
  const install = await startInstall();
  const people = await Promise.all(
    ['ada', 'dana', 'eli', 'sam'].map((name) => arrive(browser, install.url, name)),
  );
  const [ada, dana, eli, sam] = people;
  try {
    await test.step('the admin enters the company, and invites the others', async () => {
      const link = () => /http\S+\/setup#\S+/.exec(install.output())?.[0];
      await expect.poll(link).toBeDefined();
      await setUpCompany(ada, link());
      for (const [{ page, account }, name, role] of [
        [dana, 'Dana', 'dispatcher'],
        [eli, 'Eli', 'dispatcher'],
        [sam, 'Sam', 'supervisor'],
      ])
        await acceptLink(page, await ada.settings.invite(name, account.email, role), password);
      await ada.page.close();
    });

    await test.step('Dana’s load goes to plan, one click a step, and Sam watches it', async () => {
      await buildLoad(dana, 'Maple Street', 3000);
      await take(dana, 'Dispatch', 'Dispatched');
      await sam.page.goto(dana.page.url());
      await take(dana, 'Mark loaded', 'Loaded');
      await take(dana, 'Mark delivered', 'Delivered');
      await expect(sam.editor.status).toHaveText('Delivered');
    });

    await test.step('Sam enters its papers and reconciles it in one step', async () => {
      await sam.paperwork.fill({ 'BOL number': '5001', 'Gross, Regular 87': 2998, 'Net, Regular 87': 3010 });
      await sam.editor.button('Dropped in full').click();
      await take(sam, 'Reconcile', 'Reconciled');
      await expect(dana.editor.status).toHaveText('Reconciled');
      await main(sam.page).getByRole('link', { name: 'Reviews' }).click();
    });

    await test.step('Eli’s load is diverted by Dana, past a warning, and comes up short', async () => {
      await buildLoad(eli, 'Oak Hill', 5000);
      await take(eli, 'Dispatch', 'Dispatched');
      await take(eli, 'Mark loaded', 'Loaded');
      await eli.paperwork.fill({ 'BOL number': '5002', 'Gross, Regular 87': 5000 });

      await dana.page.goto(eli.page.url());
      await dana.editor.button('Divert to another site').click();
      await expect(dana.editor.field('Site')).toBeFocused();
      await dana.editor.pick('Site', 'Maple Street');
      await dana.editor.gallons().fill('400');
      await dana.editor.save();
      await dana.warnings.accept();

      await eli.paperwork.fill({
        'Dropped, Maple Street, tank 1': 400,
        'Retained, Maple Street, tank 1': 4500,
      });
      await expect(eli.paperwork.balance).toContainText('Regular 87 is 100 gal short');
      await take(eli, 'Save as delivered', 'Delivered');
      await expect(eli.editor.history).toContainText(
        /Dana diverted it.*Maple Street, tank 1, instead of .* Oak Hill, tank 1/,
      );
      await expectAccessible(eli.page);
    });

    await test.step('it reaches Sam’s queue, and is reconciled as it stands', async () => {
      await expect(sam.page.getByRole('table', { name: 'Gross gallons' })).toContainText('100 short');
      await sam.editor.button(/^Reconcile/).click();
      await sam.warnings.accept();
      await expect(eli.editor.status).toHaveText('Reconciled');
    });

    await test.step('Sam sees who accepted what, and billing gets the real gallons', async () => {
      await main(sam.page).getByRole('link', { name: 'Warnings' }).click();
      const rows = sam.page.getByRole('table', { name: 'Accepted warnings' }).getByRole('row');
      await expect(rows).toContainText([/Sam.*Out of tolerance/, /Dana.*Unusual gallons/]);
      await expectAccessible(sam.page);
      await sam.page.getByLabel('Rule').selectOption('Unusual gallons');
      await expect(rows).toHaveText([/When/, /Dana/]);

      const billing = await (
        await sam.page.request.get('/api/exports/loads?format=csv&status=reconciled')
      ).text();
      expect(billing).toMatch(/reconciled,Maple Oil,[^,]+,2998,,,5001,2998,3010/);
      expect(billing).toMatch(/reconciled,Maple Oil,[^,]+,400,4500,,5002,5000,/);
    });
  } finally {
    await Promise.all(people.map(({ page }) => page.close()));
    await install.stop();
  }
});
