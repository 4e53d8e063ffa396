import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createLoad, moveLoad, newCarrier } from '@testing/company';
import { createDatabase } from '@testing/postgres';
import { clientFor, startStack } from '@testing/stack';
import { afterAll, expect, inject, test } from 'vitest';
import { connect, openStore } from '../store/open.ts';
import { backUp } from './back-up.ts';
import { restore } from './restore.ts';

const cluster = inject('cluster');
const folder = mkdtempSync(join(tmpdir(), 'ullage-backup-'));
let files = 0;
const newFile = () => join(folder, `file-${files++}`);
const stores = { SQLite: () => ({ file: newFile() }) };
if (cluster) stores.PostgreSQL = () => ({ databaseUrl: createDatabase(cluster) });
const newStore = stores.PostgreSQL ?? stores.SQLite;

async function using(location, work) {
  const store = await connect(location);
  return work(store).finally(store.close);
}

/** Every row of every table that the database itself lists, but for SQLite's own index of the search text. */
async function recordsOf({ db }) {
  const records = {};
  for (const { name } of await db.introspection.getTables()) {
    if (name.startsWith('loads_search')) continue;
    const rows = await db.selectFrom(name).selectAll().execute();
    records[name] = rows.map(({ position, ...row }) => JSON.stringify(row)).sort();
  }
  return records;
}

const stack = await startStack();
afterAll(() => stack.stop().then(() => rmSync(folder, { recursive: true })));
const { admin, keys, crew, draft, regular } = await newCarrier(stack);
await admin.createReading({ tank_id: regular.id, volume: 1234.5, read_at: new Date().toISOString() });
await admin.startRun({ payload: { text: 'Some fuel, please \u0000 \ud800 \u2028' } });
const load = await createLoad(admin, draft({ ...crew, reference: 'PO-Ñandú', notes: "a\nb \\ 🚚 '; --" }));
await moveLoad(admin, load, 'dispatched', 'loaded', 'delivered');
const loads = Array.from({ length: 520 }, (_, index) => draft({ days: 10 + 3 * index }));
const { confirm_token } = await admin.validateLoads({ loads });
await admin.createLoads({ loads, confirm_token, acknowledge_warnings: true });
const backup = newFile();
await backUp(stack.backend.store, backup);
const original = await recordsOf(stack.backend.store);

test.each(Object.keys(stores))(
  'a backup comes back in %s record by record, and from there again',
  async (name) => {
    const [there, back, second] = [stores[name](), newStore(), newFile()];
    expect(await using(there, (store) => restore(store, backup))).toMatchObject({ loads: 521 });
    expect(await using(there, recordsOf)).toEqual(original);
    await using(there, (store) => backUp(store, second));
    await using(back, (store) => restore(store, second));
    expect(await using(back, recordsOf)).toEqual(original);
  },
);

test('a restored store serves: keys work, search finds, and numbers go on', async () => {
  const other = await startStack();
  await restore(other.backend.store, backup);
  const client = clientFor(other.url, keys.admin);
  expect((await client.listLoads({ q: 'ñandú' })).items).toMatchObject([{ id: load.id, notes: load.notes }]);
  expect(await createLoad(client, draft({ days: 7 }))).toMatchObject({
    number: `L-${Number(load.number.slice(2)) + 521}`,
  });
  await other.stop();
});

test('a backup taken amid writes holds each of them whole or not at all', async () => {
  const [file, there] = [newFile(), newStore()];
  const { DATABASE_URL: databaseUrl } = stack.env;
  const served = databaseUrl ? { databaseUrl } : { file: join(stack.dataDir, 'ullage.sqlite') };
  let copying = true;
  const copied = using(served, (store) => backUp(store, file)).finally(() => {
    copying = false;
  });
  while (copying) await createLoad(admin, draft());
  const counts = await copied;
  await using(there, (store) => restore(store, file));
  const { organizations } = await using(there, recordsOf);
  expect(counts.history).toBe(counts.loads + 3);
  expect(JSON.parse(organizations[0]).last_load_number).toBe(Number(load.number.slice(2)) + counts.loads - 1);
});

test('only its owner can read a backup, and it replaces nothing but another backup', async () => {
  const file = newFile();
  await backUp(stack.backend.store, file);
  await backUp(stack.backend.store, file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  writeFileSync(file, 'notes');
  await expect(backUp(stack.backend.store, file)).rejects.toThrow('is not a backup');
  expect(readFileSync(file, 'utf8')).toBe('notes');
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

const held = newStore();
await using(held, (store) => restore(store, backup));

test('data is replaced only when that is asked for, and nothing is serving it', async () => {
  await using(held, ({ db }) => db.deleteFrom('history').execute());
  await expect(using(held, (store) => restore(store, backup))).rejects.toThrow('already holds');
  const replace = () => using(held, (store) => restore(store, backup, { replace: true }));
  const serving = await openStore(held);
  await expect(replace()).rejects.toThrow('Another program is using');
  await serving.close();
  expect((await using(held, recordsOf)).history).toEqual([]);
  await replace();
  expect(await using(held, recordsOf)).toEqual(original);
});

const edited = (change) => (bytes) => gzipSync(change(gunzipSync(bytes).toString()));

test.each([
  ['empty', () => '', 'not a whole'],
  ['of another kind', () => 'Reference,Site', 'not a whole'],
  ['cut short', (bytes) => bytes.subarray(0, -4), 'not a whole'],
  ['changed in one bit', (bytes) => bytes.with(-2000, bytes.at(-2000) ^ 1), 'not a whole'],
  ['holding a strange table', edited((text) => text.replace('"table":"loads"', '"table":"x"')), 'table'],
  ['of a newer release', edited((text) => text.replace('"format":[', '"format":["next",')), 'newer release'],
])('a file that is %s is refused, and the store is untouched', async (_, spoil, message) => {
  const file = newFile();
  writeFileSync(file, spoil(readFileSync(backup)));
  await expect(using(held, (store) => restore(store, file, { replace: true }))).rejects.toThrow(message);
  expect(await using(held, recordsOf)).toEqual(original);
});

test('a store of a newer release is not served, copied or replaced, and stays as it was', async () => {
  const newer = newStore();
  await using(newer, (store) => restore(store, backup));
  await using(newer, ({ db }) => db.insertInto('migrations').values({ name: 'next' }).execute());
  const state = () => (newer.file ? readFileSync(newer.file, 'base64') : using(newer, recordsOf));
  const before = await state();
  await expect(openStore(newer)).rejects.toThrow('newer release');
  await expect(using(newer, (store) => backUp(store, newFile()))).rejects.toThrow('newer release');
  await expect(using(newer, (store) => restore(store, backup, { replace: true }))).rejects.toThrow(
    'newer release',
  );
  expect(await state()).toEqual(before);
});
