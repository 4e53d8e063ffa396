import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

async function expectOnePage(page: Page): Promise<void> {
  for (const format of ['Letter', 'A4']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), `pages of ${format}`).toHaveLength(1);
  }
}

test('a trip sheet has what a driver needs, and prints on one page even with twelve stops', async ({
  company: { api },
  given,
  viewer: { editor, page },
}) => {
  const crew = await given.crew();
  const notes = 'Gate code 4411. <b>Call ahead.</b>';
  const load = await given.load(await given.site(), { ...crew, gallons: [3000, 2000], notes });
  await editor.open(load);
  await page.getByRole('link', { name: 'Trip sheet' }).click();
  const sheet = page.getByRole('article', { name: 'Trip sheet' });
  for (const text of [
    'Rosa Vance',
    'UN1203 Regular 87',
    'NA1993 ULSD',
    '2,000 gal ULSD',
    'Switch loading',
    notes,
  ])
    await expect(sheet).toContainText(text);
  await expectAccessible(page);
  await expectOnePage(page);

  const tanks = ['Regular 87', 'Premium 93', 'ULSD'].map((product) => ({ product, level: null }));
  const sites = await Promise.all(
    Array.from({ length: 12 }, (_, at) =>
      given.site(`Farm ${at + 1}`, { tanks, address: `${at}00 County Road 12, Ames` }),
    ),
  );
  const trailer = await api.createTrailer({ code: 'M-1', compartments: [3000, 3000, 3000], metered: true });
  const assignments = sites.flatMap((site) => given.draft(site, { gallons: [200, 200, 200] }).assignments);
  const long = await given.load(sites[0], { ...crew, trailer_id: trailer.id, assignments, notes });
  await page.goto(`/loads/${long.id}/trip-sheet`);
  await expect(sheet.getByRole('rowheader')).toHaveCount(12);
  await expectOnePage(page);
});
