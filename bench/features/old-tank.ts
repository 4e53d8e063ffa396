import assert from 'node:assert/strict';
import type { LoadDraft } from '@ullage/contract/loads';
import { dayAhead } from '../frame/company.ts';
import type { Feature } from '../frame/feature.ts';
import { createAll, deliver } from '../frame/history.ts';
import { below } from '../frame/random.ts';

const DAYS = 3 * 365;

/** A tank that has had a delivery and two readings a day for three years. */
export const oldTank: Feature = async ({ api, company, random, time }) => {
  const site = await api.createSite({ name: 'Old Depot' });
  const product_id = company.sites[0]?.tanks[0]?.product_id as string;
  const { id } = await api.createTank({ site_id: site.id, code: '1', product_id, capacity: 20_000 });
  const driver = await api.createDriver({ name: 'Depot Driver' });
  const trailer = await api.createTrailer({ code: 'DEPOT', compartments: [9000] });
  const draft = (day: number): LoadDraft => ({
    terminal_id: company.terminal.id,
    driver_id: driver.id,
    trailer_id: trailer.id,
    start_at: `${dayAhead(day)}T08:00`,
    assignments: [
      {
        site_id: site.id,
        window_start: `${dayAhead(day)}T08:00`,
        window_end: `${dayAhead(day)}T14:00`,
        line_items: [{ tank_id: id, product_id, quantity: 5000 }],
      },
    ],
  });

  const days = Array.from({ length: DAYS }, (_, index) => index - DAYS);
  await createAll(api, days.map(draft));
  await deliver(api, { q: site.name });
  const rows = days.flatMap((day) => [
    `${site.name},1,${6000 + below(random, 200)},${dayAhead(day)}T06:00`,
    `${site.name},1,${8500 + below(random, 200)},${dayAhead(day)}T18:00`,
  ]);
  const { table } = await api.readImport({
    kind: 'readings',
    text: ['Site,Tank,Volume,Read at', ...rows].join('\n'),
  });
  assert.deepEqual((await api.importRecords({ kind: 'readings', table })).errors, []);

  await time('HTTP: validate a load for a tank with three years of history', 100, async () => {
    assert.ok((await api.validateLoad({ load: draft(1 + below(random, 5)) })).confirm_token);
  });
  await time("HTTP: that tank's forecast and chart", 50, async () => {
    assert.equal((await api.getForecast({ id })).usage_source, 'measured');
  });
  await time('HTTP: add a reading to it', 50, async (index) => {
    const read_at = new Date(Date.now() - index * 1000).toISOString();
    assert.equal((await api.createReading({ tank_id: id, volume: 5000, read_at })).volume, 5000);
  });
};
