import assert from 'node:assert/strict';
import { isSettled, MAX_MESSAGE_BYTES } from '@ullage/contract/runs';
import { addSite, company, RECEIVED_AT } from '@ullage/intake/orders/fixtures/company';
import { readOrder } from '@ullage/intake/orders/read-order';
import type { Feature } from '../frame/feature.ts';
import { below } from '../frame/random.ts';

const SITES = 5000;

/** What a long message may be made of, from the likely to the awkward. */
const fillings = {
  prose: 'The driver should use the back gate and mind the canopy. ',
  'order lines': 'Station 1042 needs 5000 diesel Friday\n',
  'one sentence': 'need low no station at the ',
  digits: '1-',
  typos: 'Staton tomorow unleded wrxqzk ',
};

/** The default reader by itself, among 5,000 sites. Ten times the message should take ten times as long. */
export const orderReader: Feature = async ({ random, time }) => {
  const catalog = company();
  for (let code = 1001; code <= 1000 + SITES; code++)
    addSite(catalog, `S${code}`, `Station ${code}`, [
      ['Regular 87', 12_000],
      ['ULSD', 10_000],
    ]);
  const read = (text: string) => readOrder({ text, received_at: RECEIVED_AT }, catalog);

  await time('Reader: index 5,000 sites', 5, () =>
    readOrder({ text: 'Hello', received_at: RECEIVED_AT }, { ...catalog, sites: new Map(catalog.sites) }),
  );
  await time('Reader: an order, among 5,000 sites', 500, () => {
    const code = 1001 + below(random, SITES);
    const { decisions, loads } = read(
      `Hi, Station ${code} needs 5k NL and 2,500 diesel tomorrow 6am-noon. Thanks, Dana`,
    );
    assert.ok(decisions.every(isSettled));
    assert.equal(loads[0]?.assignments[0]?.site_id, `S${code}`);
  });
  for (const [name, filling] of Object.entries(fillings)) {
    for (const bytes of [MAX_MESSAGE_BYTES / 10, MAX_MESSAGE_BYTES]) {
      const text = ''.padEnd(bytes, filling);
      await time(`Reader: ${bytes / 1024} KB of ${name}`, 5, () =>
        assert.ok(!read(text).decisions.every(isSettled)),
      );
    }
  }
};
