import { createLoad, dayAhead, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test('a threshold holds for the next load, and leaves the others as they were', async () => {
  const { admin, draft } = await newCarrier(stack);
  await admin.updateOrganization({ thresholds: { tolerance_pct: 1 } });
  const { thresholds } = await admin.updateOrganization({ version: 2, thresholds: { min_window_hours: 8 } });
  expect(thresholds).toMatchObject({ tolerance_pct: 1, min_window_hours: 8, min_gallons: 500 });
  expect((await admin.validateLoad({ load: draft() })).warnings).toMatchObject([{ rule: 'window_short' }]);
  expect(await failureOf(admin.updateOrganization({ version: 2 }))).toMatchObject({ kind: 'STALE_VERSION' });
});

test("a new name may pass neither for another organization's name nor for its id", async () => {
  const [{ admin, name }, other] = [await stack.organization(), await stack.organization()];
  for (const taken of [other.name.toUpperCase(), other.name.replace('a', 'á'), other.id.toUpperCase()])
    expect(await failureOf(admin.updateOrganization({ name: taken }))).toMatchObject({ field: 'name' });
  await admin.updateOrganization({ name: name.toUpperCase() });
  expect((await admin.getSession({})).organization.name).toBe(name.toUpperCase());
});

test('sites without a zone of their own follow a new one, and their loads keep their instants', async () => {
  const { admin, site, draft } = await newCarrier(stack);
  const own = await admin.createSite({ name: 'Oak', timezone: 'America/Chicago' });
  const { id } = await createLoad(admin, draft());
  await admin.updateOrganization({ timezone: 'America/Denver' });
  expect(await admin.getSite({ id: site.id })).toMatchObject({ timezone: 'America/Denver' });
  expect(await admin.getSite({ id: own.id })).toEqual(own);
  expect((await admin.getLoad({ id })).assignments[0].window_start).toContain(`${dayAhead(5)}T05:00`);
});
