import assert from 'node:assert/strict';
import type { Page } from '@ullage/contract/fields';
import type { Preview, Verdict } from '@ullage/contract/gate';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import { createConfirmed } from '../compare/ullage.ts';
import { dayAhead } from '../frame/company.ts';
import type { Feature } from '../frame/feature.ts';
import { createAll } from '../frame/history.ts';
import { oneOf } from '../frame/random.ts';

/** One load at a time over HTTP, in ordinary and in awkward shapes. */
export const loads: Feature = async ({ http, api, company, nextDraft, random, time }) => {
  const list = async (query: string) => (await http.json<Page<Load>>(`/api/loads?${query}`)).items;
  const created: Load[] = [];
  await time('HTTP: validate and create a load', 200, async () => {
    created.push(await createConfirmed(http, nextDraft()));
  });

  await time('HTTP: preview and dispatch a load', 200, async (index) => {
    const [path, change] = [`/api/loads/${created[index]?.id}`, { action: 'transition', to: 'dispatched' }];
    const { confirm_token } = await http.json<Preview>(`${path}/preview`, { change });
    assert.equal((await http.json<Load>(`${path}/execute`, { change, confirm_token })).status, 'dispatched');
  });

  await time('HTTP: validate a 12-stop load', 50, async () => {
    const [{ window_start, window_end }] = nextDraft().assignments as [LoadDraft['assignments'][number]];
    const assignments = Array.from({ length: 12 }, () => {
      const { id, tanks } = oneOf(random, company.sites);
      const line_items = tanks.map((tank) => ({
        tank_id: tank.id,
        product_id: tank.product_id,
        quantity: 600,
      }));
      return { site_id: id, window_start, window_end, line_items };
    });
    assert.ok((await http.json<Verdict>('/api/loads/validate', { load: { assignments } })).confirm_token);
  });

  await time('HTTP: the build context of a site', 100, async () => {
    const { code, id } = oneOf(random, company.sites);
    assert.ok((await http.text(`/api/build-context?site=${code}`)).includes(id));
  });

  await time('HTTP: a search with no match', 100, async (index) => {
    assert.deepEqual(await list(`q=PO-X${index}`), []);
  });
  await time('HTTP: a search for a site, newest 50', 100, async () => {
    assert.ok((await list(`q=Station+${oneOf(random, company.sites).code}&order=desc`)).length > 0);
  });
  await time('HTTP: a search that every load matches, first 50', 20, async () => {
    assert.equal((await list('q=Station')).length, 50);
  });
  const { next_cursor } = await api.listLoads({ day: dayAhead(0), limit: company.loadsADay - 50 });
  await time("HTTP: today's last page, reached by cursor", 100, async () => {
    assert.equal((await list(`cursor=${next_cursor}`)).length, 50);
  });

  let writing = true;
  const writer = (async () => {
    while (writing) await createAll(api, Array.from({ length: 500 }, nextDraft));
  })();
  await time('HTTP: a page of 50 while bulk writes run', 30, async () => {
    assert.equal((await list(`day=${dayAhead(0)}`)).length, 50);
  });
  writing = false;
  await writer;
};
