import assert from 'node:assert/strict';
import { join } from 'node:path';
import { figure } from '@ullage/dispatch/words';
import { ullage } from '@ullage/e2e/kit/processes';
import { dayAhead } from '../frame/company.ts';
import type { Feature } from '../frame/feature.ts';

export const exportADay: Feature = async ({ api, company: { loadsADay }, time }) => {
  const day = dayAhead(-1);
  await time(`HTTP: export ${figure(loadsADay)} loads as CSV`, 5, async () => {
    const text = await (await api.exportLoads({ day, format: 'csv' })).text();
    assert.ok(text.trim().split('\n').length > loadsADay * 3);
  });
  await time(`HTTP: export ${figure(loadsADay)} loads as xlsx`, 5, async () => {
    assert.ok((await (await api.exportLoads({ day, format: 'xlsx' })).text()).startsWith('PK'));
  });
};

export const backup: Feature = async ({ command, folder, time }) => {
  const file = join(folder, 'backup');
  let counts = '';
  await time('Command: back up the store', 1, async () => {
    counts =
      /^Backed up (.*) to /.exec(await command('backup', file, '--data', folder))?.[1] ?? assert.fail();
  });
  await time('Command: restore it into SQLite', 1, async () => {
    assert.ok((await ullage('restore', file, '--data', join(folder, 'restored'))).includes(counts));
  });
};
