import { chromium, type Page } from '@playwright/test';
import setUp from '@ullage/e2e/kit/set-up';
import type { Unit } from './figures.ts';
import type { Install } from './install.ts';
import type { Random } from './random.ts';

export interface Bench extends Install {
  /** Seeded at run time: draw every input from it. */
  random: Random;
  /** Reports the milliseconds of each run. Name the work with its interface, and have it check its answer. */
  time(work: string, runs: number, run: (index: number) => unknown): Promise<void>;
  report(work: string, unit: Unit, samples: number[]): void;
}

/** Measures one feature on one install. */
export type Feature = (bench: Bench) => Promise<void>;

/** Runs some work in Chromium. Each page that it opens is signed in, with an empty cache. */
export async function inChromium(
  { url, account }: Install,
  work: (newPage: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  setUp();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  try {
    const signedIn = await browser.newContext({ baseURL: url });
    await signedIn.request.post('/api/sign-in', { data: account });
    const storageState = await signedIn.storageState();
    await work(() => browser.newPage({ baseURL: url, storageState, viewport: { width: 1440, height: 900 } }));
  } finally {
    await browser.close();
  }
}
