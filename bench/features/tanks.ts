import assert from 'node:assert/strict';
import { type Client, createClient } from '@ullage/contract/client';
import type { Suggestions } from '@ullage/contract/suggestions';
import { givenOf } from '@ullage/dispatch/catalog';
import { HOUR } from '@ullage/dispatch/time';
import { ZONE } from '../frame/company.ts';
import { type Bench, type Feature, inChromium } from '../frame/feature.ts';
import { percentile, timeEach } from '../frame/figures.ts';
import { Http } from '../frame/http.ts';
import type { Random } from '../frame/random.ts';
import { inventCarrier } from '../simulation/carrier.ts';

const TANKS_A_SITE = 2.43;

/** The simulation's carrier, with two days of readings and no load planned. */
async function addCarrier(api: Client, size: number, random: Random): Promise<void> {
  const carrier = inventCarrier(Math.round((size * 1.05) / TANKS_A_SITE), random);
  const tanks = [...carrier.tanks.values()].slice(0, size);
  const ids = new Map((await api.listProducts({})).items.map(({ name, id }) => [name, id]));
  const idOf = (invented: string) => ids.get(invented) as string;
  for (const one of carrier.terminals.values()) await api.createTerminal(givenOf<'terminals'>(one));
  for (const one of carrier.drivers.values()) await api.createDriver(givenOf<'drivers'>(one));
  for (const one of carrier.tractors.values()) await api.createTractor(givenOf<'tractors'>(one));
  for (const one of carrier.trailers.values()) await api.createTrailer(givenOf<'trailers'>(one));
  for (const one of carrier.sites.values()) ids.set(one.id, (await api.createSite(givenOf<'sites'>(one))).id);

  const rows = ['Site,Tank,Volume,Read at'];
  for (const tank of tanks) {
    const { site_id, product_id, code, capacity, daily_usage } = tank;
    await api.createTank({ ...givenOf<'tanks'>(tank), site_id: idOf(site_id), product_id: idOf(product_id) });
    let volume = capacity * (0.15 + 0.7 * random());
    for (let hoursAgo = 1; hoursAgo < 48 && volume < capacity; hoursAgo += 12) {
      const at = new Date(Date.now() - hoursAgo * HOUR).toISOString();
      rows.push([carrier.sites.get(site_id)?.name, code, Math.round(volume), at].join(','));
      volume += (daily_usage ?? 0) * (0.35 + 0.3 * random());
    }
  }
  const { table } = await api.readImport({ kind: 'readings', text: rows.join('\n') });
  assert.deepEqual((await api.importRecords({ kind: 'readings', table })).errors, []);
}

async function measure(bench: Bench, size: number): Promise<void> {
  const { url, folder, random, time, report } = bench;
  const [name, tanks] = [`Tanks ${size}`, `${size.toLocaleString('en-US')} tanks`];
  const operate = (...args: string[]) => bench.command(...args, '--data', folder);
  const admin = ['--org', name, '--role', 'admin'];
  await operate('org', 'create', name, '--timezone', ZONE);
  const headers = { 'x-api-key': await operate('key', 'create', ...admin) };
  const [api, http] = [createClient({ url, headers }), new Http(url, headers)];
  await addCarrier(api, size, random);

  const suggest = async () => {
    const { items } = await http.json<Suggestions>('/api/suggestions');
    assert.ok(items.length > size / 50);
    return items.map(({ load }) => load);
  };
  await time(`HTTP: suggestions for ${tanks}`, 5, suggest);
  const loads = await suggest();
  assert.ok((await api.validateLoads({ loads })).results.every(({ errors }) => errors.length === 0));

  let planning = true;
  const waits: number[] = [];
  const planned = timeEach(3, suggest).finally(() => {
    planning = false;
  });
  while (planning) waits.push(...(await timeEach(1, () => bench.http.text('/api/loads?limit=1'))));
  await planned;
  report(`HTTP: another request meanwhile, ${tanks}, 95th percentile`, 'ms', [percentile(waits, 0.95)]);
  report(`HTTP: another request meanwhile, ${tanks}, slowest`, 'ms', [percentile(waits, 1)]);

  await time(`HTTP: the 50 most urgent of ${tanks}`, 10, async () => {
    assert.equal((await api.listForecasts({})).items.length, 50);
  });
  await time(`HTTP: fill one truck, among ${tanks}`, 20, async (index) => {
    const { assignments } = loads[index % loads.length] ?? assert.fail();
    const load = { assignments: assignments.map((stop) => ({ ...stop, line_items: [] })) };
    assert.ok((await api.fillTruck({ load })).load);
  });

  const email = `tanks-${size}@example.com`;
  const account = { email, password: await operate('user', 'create', email, ...admin) };
  await inChromium({ ...bench, account }, async (newPage) => {
    await time(`Console: open ${tanks}, cold`, 3, async () => {
      const page = await newPage();
      await page.goto('/tanks');
      await page.getByRole('table', { name: 'Tanks' }).getByRole('row').nth(1).waitFor();
      await page.close();
    });
  });
}

/** Forecasts and suggestions, for a small carrier and one ten times its size. */
export const tanks: Feature = async (bench) => {
  for (const size of [500, 5000]) await measure(bench, size);
};
