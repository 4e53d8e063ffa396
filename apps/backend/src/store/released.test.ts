import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createLoad } from '@testing/company';
import { clientFor, startStack } from '@testing/stack';
import { draftOf } from '@ullage/dispatch/life-cycle';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '../backup/back-up.ts';
import { restore } from '../backup/restore.ts';
import { connect } from './open.ts';

const released = join(import.meta.dirname, 'released');

test.each(readdirSync(released))(
  'the store of release %s opens whole, and takes new work',
  async (release) => {
    const folder = mkdtempSync(join(tmpdir(), 'ullage-test-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const stored = gunzipSync(readFileSync(join(released, release, 'ullage.sqlite.gz')));
    const [file, backup] = [join(folder, 'ullage.sqlite'), join(folder, 'backup')];
    writeFileSync(file, stored);

    const stack = await startStack({ ULLAGE_RETENTION_DAYS: '36500' }, async (location) => {
      if ('file' in location) return writeFileSync(location.file, stored);
      // A backup keeps the format that it was taken in, so PostgreSQL starts from the old one too.
      const [from, to] = [await connect({ file }), await connect(location)];
      await backUp(from, backup);
      await restore(to, backup);
      await Promise.all([from.close(), to.close()]);
    });
    onTestFinished(stack.stop);

    const { key, account, answers } = JSON.parse(
      gunzipSync(readFileSync(join(released, release, 'answers.json.gz'))),
    );
    for (const [path, answer] of Object.entries(answers)) {
      const reply = await fetch(stack.url + path, { headers: { 'x-api-key': key } });
      expect(await reply.json(), path).toMatchObject(answer);
    }
    const admin = clientFor(stack.url, key);
    expect(await admin.signIn(account)).toMatchObject({ role: 'supervisor' });
    const { items } = await admin.listLoads({ status: 'planned' });
    const { warnings } = await admin.validateLoad({ load: draftOf(items[0]) });
    expect(warnings.map(({ rule }) => rule)).toContain('possible_duplicate');
    expect(items.map(({ number }) => number)).not.toContain(
      (await createLoad(admin, draftOf(items[0]))).number,
    );
  },
);
