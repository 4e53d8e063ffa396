import assert from 'node:assert/strict';
import { MAX_MESSAGE_BYTES, type RunResult } from '@ullage/contract/runs';
import { type Feature, inChromium } from '../frame/feature.ts';
import { oneOf } from '../frame/random.ts';

/** Messages read and stored as runs, and the review queue that the unclear ones fill. */
export const orders: Feature = async (bench) => {
  const { http, api, company, random, time } = bench;
  const site = () => oneOf(random, company.sites).name;
  const run = async (text: string, index: number) =>
    (await http.json<RunResult>('/api/runs', { payload: { text, sender: `${index}@example.com` } }))
      .execution;

  await time('HTTP: read a clear order', 200, async (index) => {
    assert.equal((await run(`${site()} needs 5k NL and 2,500 diesel tomorrow`, index)).status, 'completed');
  });
  const unclear: string[] = [];
  await time('HTTP: read a message into review', 500, async (index) => {
    const { id, status } = await run(`${site()} needs diesel tomorrow`, index);
    assert.equal(status, 'needs_review');
    unclear.push(id);
  });
  await time('HTTP: read a 100 KB message', 5, async (index) => {
    const text = ''.padEnd(MAX_MESSAGE_BYTES, 'The driver should use the back gate and mind the canopy. ');
    assert.equal((await run(text, index)).status, 'needs_review');
  });
  await time('HTTP: the oldest 50 review items', 50, async () => {
    assert.equal((await api.listReviews({})).items.length, 50);
  });
  await time('HTTP: answer a review item', 100, async (index) => {
    const answer = { id: unclear[index] ?? '', question_id: 'gallons', option_id: '3000' };
    assert.equal((await api.answerReview(answer)).state, 'resolved');
  });

  await inChromium(bench, (newPage) =>
    time('Console: open a queue of 400 reviews', 5, async () => {
      const page = await newPage();
      await page.goto('/reviews');
      await page.getByRole('region', { name: 'Question' }).waitFor();
      await page.close();
    }),
  );
};
