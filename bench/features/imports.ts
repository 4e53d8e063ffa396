import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { BulkResult } from '@ullage/contract/gate';
import type { LoadDraft } from '@ullage/contract/loads';
import { ImportPage } from '@ullage/e2e/kit/pages/import';
import { residentMiB } from '../compare/compare.ts';
import { type Bench, type Feature, inChromium } from '../frame/feature.ts';
import { percentile } from '../frame/figures.ts';

const SIZES = [1000, 10_000];
const PATIENCE_MS = 300_000;

/** The company's next loads, with a row for each of their three tanks. */
function sheetOf({ company, nextDraft }: Bench, size: number): string {
  const tanks = new Map(
    company.sites.flatMap((site) => site.tanks.map((tank) => [tank.id, [site.code, tank.code]])),
  );
  const rows = Array.from({ length: size }, nextDraft).flatMap(({ reference, assignments }) =>
    assignments.flatMap(({ window_start, window_end, line_items }) =>
      line_items.map(({ tank_id, quantity }) => [
        reference,
        tanks.get(tank_id),
        quantity,
        window_start,
        window_end,
      ]),
    ),
  );
  return ['Reference,Site,Tank,Gallons,Window start,Window end', ...rows].join('\n');
}

/** The milliseconds between frames, while the grid scrolls by ten rows in each. */
const scrollFrames = (page: Page): Promise<number[]> =>
  page.evaluate(`(async () => {
    const times = [];
    while (times.length <= 120) {
      document.querySelector('.sheet-grid').scrollTop += 330;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, at) => time - times[at]);
  })()`);

/** A sheet of loads, read, checked and written, through each interface. */
export const imports: Feature = async (bench) => {
  const { api, command, folder, report, server, time } = bench;
  for (const size of SIZES) {
    const figure = size.toLocaleString('en-US');

    // Memory that earlier work left behind is not this import's.
    await bench.restart();
    const text = sheetOf(bench, size);
    const waits: number[] = [];
    const memory: number[] = [];
    let importing = true;
    const other = (async () => {
      for (let start = performance.now(); importing; start = performance.now()) {
        await api.listLoads({ limit: 1 });
        waits.push(performance.now() - start);
        memory.push(residentMiB(server().pid));
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    })();
    await time(`HTTP: import ${figure} loads`, 1, async () => {
      const { items } = await api.readImport({ kind: 'loads', text });
      const loads = items.map(({ load }) => load as LoadDraft);
      const { confirm_token } = await api.validateLoads({ loads, skip_existing: true });
      const result = await api.createLoads({
        loads,
        skip_existing: true,
        confirm_token,
        acknowledge_warnings: true,
      });
      assert.equal(result.created.length, size);
    });
    importing = false;
    await other;
    report(`HTTP: the most memory meanwhile, ${figure} loads`, 'MiB', [Math.max(...memory)]);
    report(`HTTP: the longest wait of another caller meanwhile, ${figure} loads`, 'ms', [Math.max(...waits)]);

    const file = join(folder, 'loads.csv');
    writeFileSync(file, sheetOf(bench, size));
    await time(`Command: import ${figure} loads`, 1, async () => {
      const result: BulkResult = JSON.parse(
        await command('import', 'loads', file, '--acknowledge-warnings', '--json'),
      );
      assert.equal(result.created.length, size);
    });

    await inChromium(bench, async (newPage) => {
      const page = await newPage();
      page.setDefaultTimeout(PATIENCE_MS);
      const [sheet, content] = [new ImportPage(page), sheetOf(bench, size)];
      await sheet.open();
      await time(`Console: read and check ${figure} loads`, 1, async () => {
        await sheet.choose(content);
        await page.getByText(`${figure} loads in `).waitFor();
      });
      report(`Console: a frame while ${figure} loads scroll, 95th percentile`, 'ms', [
        percentile(await scrollFrames(page), 0.95),
      ]);
      for (const box of await sheet.warnings.getByRole('checkbox').all()) await box.check();
      await time(`Console: write ${figure} loads`, 1, async () => {
        await sheet.press(`Import ${figure} loads`);
        await page.getByText(`${figure} of ${figure} created`).waitFor();
      });
    });
  }
};
