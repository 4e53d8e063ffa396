import type { Page } from '@playwright/test';

/** All of these are timed inside the page, so that none of Playwright's own waiting counts. */
declare global {
  interface Window {
    /** Resolves, once the next frame has been painted, to the milliseconds since 1970. */
    painted(): Promise<number>;
    /** The same for the first frame in which a selector finds an element with some text. */
    shown(selector: string, text?: string): Promise<number>;
    /** From each key or click until the frame after it was painted. */
    delays: Promise<number>[];
    awaited: Promise<number>;
  }
}

// As text, because the TypeScript loader adds calls to its own helpers to a function's source.
const STOPWATCH = `
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
    port2.postMessage(0);
  }));
  window.shown = (selector, text = '') => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (![...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text))) return;
      observer.disconnect();
      resolve(painted());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  window.delays = [];
  for (const type of ['keydown', 'click']) {
    addEventListener(type, ({ timeStamp }) => {
      delays.push(painted().then((at) => at - performance.timeOrigin - timeStamp));
    }, true);
  }`;

/** Opens an address, and answers the milliseconds until the selector's first element was painted. */
export async function openUntil(page: Page, address: string, selector: string): Promise<number> {
  await page.addInitScript(`${STOPWATCH}; window.awaited = shown(${JSON.stringify(selector)});`);
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator(selector).first().waitFor();
  return page.evaluate(async () => (await window.awaited) - performance.timeOrigin);
}

/** Does something, and answers when its effect was painted, in milliseconds since 1970. */
export async function paintedAfter(
  page: Page,
  wanted: [selector: string, text?: string],
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(([selector, text]) => {
    window.awaited = window.shown(selector, text);
  }, wanted);
  await act();
  return page.evaluate(() => window.awaited);
}

/** A quick typist's pace. */
const BETWEEN_MS = 100;

/** The milliseconds from each of some keys or clicks to its paint. */
export async function delaysOf(page: Page, inputs: (string | (() => Promise<unknown>))[]): Promise<number[]> {
  const delays: number[] = [];
  for (const input of inputs) {
    await (typeof input === 'string' ? page.keyboard.press(input) : input());
    delays.push(Math.max(...(await page.evaluate(() => Promise.all(window.delays.splice(0))))));
    await page.waitForTimeout(BETWEEN_MS);
  }
  return delays;
}
