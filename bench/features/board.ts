import assert from 'node:assert/strict';
import type { Load } from '@ullage/contract/loads';
import { figure } from '@ullage/dispatch/words';
import { dayAhead } from '../frame/company.ts';
import { type Feature, inChromium } from '../frame/feature.ts';
import { below } from '../frame/random.ts';

/** Ranking drivers, finding risks, and changing many loads at once. */
export const board: Feature = async (bench) => {
  const { api, company, random, time, report } = bench;
  const day = dayAhead(0);
  const { items: loads } = await api.listLoads({ day, limit: 2000 });

  await time(`HTTP: ranking ${company.crews.length} drivers for a load`, 10, async () => {
    const { id } = loads[below(random, loads.length)] as Load;
    assert.equal((await api.rankDrivers({ id })).items.length, company.crews.length);
  });

  for (let run = 0; run < 5; run++) {
    // A full tank is a new risk, and leaves no earlier answer to be used again.
    const { id, assignments } = loads.at(-1 - run) as Load;
    const tank_id = assignments[0]?.line_items[0]?.tank_id as string;
    await api.createReading({ tank_id, volume: 20_000, read_at: new Date().toISOString() });
    await time(`HTTP: the risks of ${figure(loads.length)} open loads`, 1, async () => {
      assert.ok((await api.listRisks({ day })).items.some((load) => load.id === id));
    });
  }

  await inChromium(bench, async (newPage) => {
    const page = await newPage();
    const changes = loads.map(({ id }) => ({ id, change: { action: 'transition', to: 'planned' } as const }));
    for (const size of [10, loads.length]) {
      await page.goto('about:blank');
      await page.goto(`/#${loads.slice(0, size).map(({ number }) => number)}`);
      await page.getByRole('button', { name: 'Hold', exact: true }).click();
      const start = performance.now();
      await page.getByRole('dialog').getByRole('button', { name: /^Hold/ }).click();
      await page.getByText(`${figure(size)} of ${figure(size)} held`).waitFor();
      report(`Console: holding ${figure(size)} selected loads`, 'ms', [performance.now() - start]);

      await time(`HTTP: releasing ${figure(size)} loads`, 1, async () => {
        const some = { changes: changes.slice(0, size) };
        const { confirm_token } = await api.previewChanges(some);
        const result = await api.executeChanges({ ...some, confirm_token, acknowledge_warnings: true });
        assert.equal(result.success_count, size);
      });
    }
  });
};
