import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import type { Load, Status } from '@ullage/contract/loads';
import { dayAhead } from '../frame/company.ts';
import { type Bench, type Feature, inChromium } from '../frame/feature.ts';
import { percentile } from '../frame/figures.ts';
import { delaysOf, openUntil, paintedAfter } from '../frame/paint.ts';
import { below } from '../frame/random.ts';

const ROW = '[aria-label="Loads"] tbody tr';
const BAR = '[aria-label="Timeline"] a';
const LISTENERS = 200;

const clock = () => performance.timeOrigin + performance.now();
const repeated = <Item>(times: number, ...items: Item[]): Item[] =>
  Array.from({ length: times }, () => items).flat();

async function opening({ report }: Bench, newPage: () => Promise<Page>) {
  for (let run = 0; run < 7; run++) {
    for (const [view, selector] of [
      ['table', ROW],
      ['timeline', BAR],
    ] as const) {
      const page = await newPage();
      const scripts: Promise<Buffer>[] = [];
      page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
      report(`Console: opening the ${view}, cold`, 'ms', [await openUntil(page, `/?view=${view}`, selector)]);
      const bytes = (await Promise.all(scripts)).reduce(
        (total, script) => total + gzipSync(script).length,
        0,
      );
      report('Console: script for the first screen, gzipped', 'KB', [bytes / 1000]);
      await page.close();
    }
  }
}

async function keysAndClicks({ report, company, random }: Bench, page: Page) {
  const site = () => [...String(company.sites[below(random, company.sites.length)]?.code)];
  const click =
    (name: string | RegExp, role: 'link' | 'button' | 'checkbox', nth = 0) =>
    () =>
      page.getByRole(role, { name }).nth(nth).click();
  const search = () => ['/', ...site(), ...repeated(4, 'Backspace'), 'Escape'];
  const works = {
    'moving and selecting in the table': [
      ...repeated(40, 'j'),
      ...repeated(10, 'Shift+J'),
      'Escape',
      'End',
      'Home',
      ...repeated(3, 'Control+A', 'Escape'),
    ],
    'clicking boxes and filters': [1, 2, 3, 4, 5].flatMap((row) => [
      click(/^Select L/, 'checkbox', row),
      click(/^Planned/, 'link'),
      click(/^All/, 'link'),
    ]),
    'searching the day': [...search(), ...search(), ...search()],
    'the palette': [1, 2, 3].flatMap(() => ['Control+K', ...site(), 'ArrowDown', 'Escape']),
    'switching the view': repeated(9, 'v'),
    'moving about the timeline': [
      'Home',
      ...repeated(40, 'j'),
      'm',
      ...repeated(10, 'ArrowDown', 'ArrowRight'),
      'Escape',
    ],
  };
  await openUntil(page, '/?view=table', ROW);
  const all: number[] = [];
  for (const [work, inputs] of Object.entries(works)) {
    const delays = await delaysOf(page, inputs);
    report(`Console: key or click to paint, ${work}`, 'ms', delays);
    all.push(...delays);
  }
  await expect(page.locator(`${BAR}[aria-current]`)).toBeFocused();
  report('Console: key or click to paint, 95th percentile of all', 'ms', [percentile(all, 0.95)]);
}

async function findings({ report, company, random }: Bench, page: Page) {
  const site = company.sites[below(random, company.sites.length)];
  await openUntil(page, `/loads/new?site=${site?.id}&day=${dayAhead(1)}`, 'input[name$=".quantity"]');
  for (let run = 0; run < 20; run++) {
    const gallons = 30_000 + run * 1000 + below(random, 1000);
    const shown = await paintedAfter(page, ['.messages', gallons.toLocaleString('en-US')], async () => {
      await page
        .getByLabel(/^Gallons/)
        .first()
        .fill(String(gallons));
      await page.keyboard.press('Tab');
    });
    const sent = await page.evaluate(() => {
      const checks = performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.endsWith('/validate'));
      return performance.timeOrigin + (checks.at(-1)?.startTime ?? Number.NaN);
    });
    report('Console: request sent to inline findings shown', 'ms', [shown - sent]);
  }
}

/** Timed from before the write is sent, so the commit itself counts too. */
async function live({ report, api, url, key }: Bench, page: Page) {
  const [{ id }] = (await api.listLoads({ day: dayAhead(0), limit: 1 })).items as [Load];
  const listening = new AbortController();
  const heard = await Promise.all(
    Array.from({ length: LISTENERS - 1 }, async () => {
      const stream = await fetch(`${url}/api/events`, {
        headers: { 'x-api-key': key },
        signal: listening.signal,
      });
      const listener = { changes: 0 };
      function write(chunk: Uint8Array) {
        if (Buffer.from(chunk).includes(id)) listener.changes++;
      }
      stream.body?.pipeTo(new WritableStream({ write })).catch(() => {});
      return listener;
    }),
  );
  await openUntil(page, '/?view=table', ROW);
  const steps = repeated<Status>(15, 'on_hold', 'planned');
  for (const to of steps) {
    const change = { action: 'transition', to } as const;
    const { confirm_token = '' } = await api.previewChange({ id, change });
    let sent = 0;
    const shown = await paintedAfter(page, [`${ROW}:first-child[data-status="${to}"]`], () => {
      sent = clock();
      return api.executeChange({ id, change, confirm_token, acknowledge_warnings: true });
    });
    report(`Console: a write until it shows in another browser, ${LISTENERS} listening`, 'ms', [
      shown - sent,
    ]);
    await page.waitForTimeout(200);
  }
  assert.ok(heard.every(({ changes }) => changes === steps.length));
  listening.abort();
}

/** The browser's figures, with the day's loads on the board. */
export const inTheConsole: Feature = (bench) =>
  inChromium(bench, async (newPage) => {
    await opening(bench, newPage);
    for (const measure of [keysAndClicks, findings, live]) {
      const page = await newPage();
      await measure(bench, page);
      await page.close();
    }
  });
