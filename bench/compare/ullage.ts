import assert from 'node:assert/strict';
import type { BulkResult, BulkVerdict, Verdict } from '@ullage/contract/gate';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import type { Http } from '../frame/http.ts';
import type { Install } from '../frame/install.ts';
import type { Contender } from './contender.ts';

export async function createConfirmed(http: Http, load: LoadDraft): Promise<Load> {
  const { confirm_token, errors, warnings } = await http.json<Verdict>('/api/loads/validate', { load });
  assert.deepEqual([...errors, ...warnings], []);
  return http.json('/api/loads', { load, confirm_token });
}

export const asContender = ({ name, http, nextDraft, server, restart }: Install): Contender => ({
  name,
  nextDraft,
  server,
  restart,
  create: (load) => createConfirmed(http, load),
  async createMany(loads) {
    const { confirm_token } = await http.json<BulkVerdict>('/api/loads/bulk/validate', { loads });
    return (await http.json<BulkResult>('/api/loads/bulk', { loads, confirm_token })).success_count;
  },
  list: (from, to, limit) => http.text(`/api/loads?from=${from}&to=${to}&limit=${limit}`),
  search: (text) => http.text(`/api/loads?q=${text}`),
});
