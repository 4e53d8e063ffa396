import assert from 'node:assert/strict';
import type { Change, Load } from '@ullage/contract/loads';
import { createConfirmed } from '../compare/ullage.ts';
import { type Feature, inChromium } from '../frame/feature.ts';

const RUNS = 50;

const lines = ({ assignments }: Load) => assignments[0]?.line_items ?? [];

/** From the rack to reconciled, and the screens that read it back. */
export const paperwork: Feature = async (bench) => {
  const { api, http, company, nextDraft, time } = bench;
  async function execute({ id }: Load, change: Change): Promise<Load> {
    const { confirm_token = '' } = await api.previewChange({ id, change });
    return api.executeChange({ id, change, confirm_token, acknowledge_warnings: true });
  }
  const loads: Load[] = [];
  for (let run = 0; run < RUNS; run++) {
    const load = await createConfirmed(http, nextDraft());
    for (const to of ['dispatched', 'loaded'] as const) await execute(load, { action: 'transition', to });
    loads.push(load);
  }

  await time('HTTP: deliver with the BOL and every drop', RUNS, async (run) => {
    const load = loads[run] as Load;
    const products = lines(load).map(({ product_id, quantity }) => ({ product_id, gross: quantity }));
    const drops = lines(load).map(({ quantity }, line_item) => ({
      assignment: 0,
      line_item,
      dropped: quantity,
    }));
    const change = {
      action: 'transition',
      to: 'delivered',
      bol: { number: `B${run}`, products },
      drops,
    } as const;
    assert.equal((await execute(load, change)).gallons_assumed, false);
  });
  await time('HTTP: a trip sheet', RUNS, async (run) => {
    assert.ok((await api.getTripSheet({ id: (loads[run] as Load).id })).compartments);
  });
  await time('HTTP: 100 accepted warnings', RUNS, () => api.listAcknowledgedWarnings({ limit: 100 }));
  await time('HTTP: accepted warnings of a rule that has none', 10, async () => {
    assert.deepEqual((await api.listAcknowledgedWarnings({ rule: 'driver_pto' })).items, []);
  });

  await inChromium(bench, async (newPage) => {
    const page = await newPage();
    await time('Console: open a delivered load and reconcile it', 10, async (run) => {
      await page.goto(`/loads/${loads[run]?.id}`);
      await page.getByRole('button', { name: 'Reconcile' }).click();
      await page.getByRole('status', { name: 'Status' }).getByText('Reconciled').waitFor();
    });
    await time('Console: open the tanks in Settings', 5, async () => {
      await page.goto('/settings/tanks');
      await page.getByRole('link', { name: company.sites[0]?.name }).first().waitFor();
    });
    await time('Console: find a site among the tanks', 10, async (run) => {
      const { name } = company.sites.at(-1 - run) ?? {};
      await page.getByRole('searchbox').fill(name ?? '');
      await page.getByRole('link', { name }).first().waitFor();
    });
  });
};
