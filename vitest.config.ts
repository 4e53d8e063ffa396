import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { postgresPrograms } from './apps/cli/src/testing/postgres.ts';

const servers = {
  include: ['apps/{backend,bff,cli}/src/**/*.test.ts'],
  // Each file starts servers of its own, so they can share loaded code, which takes longer than most tests.
  isolate: false,
  testTimeout: 30_000,
  hookTimeout: 30_000,
  expect: { poll: { timeout: 25_000 } },
};
const postgres = { ...servers, name: 'postgres', globalSetup: 'apps/cli/src/testing/postgres-setup.ts' };

// In CI nothing may be skipped, so there the missing programs fail the run.
const withPostgres = Boolean(postgresPrograms() || process.env.CI);
if (!withPostgres) console.warn('SKIPPED: the PostgreSQL tests, since initdb and pg_ctl are not installed.');

export default defineConfig({
  resolve: { alias: { '@testing': fileURLToPath(new URL('apps/cli/src/testing', import.meta.url)) } },
  test: {
    maxWorkers: '100%',
    projects: [
      { name: 'logic', include: ['{packages,apps/console,bench}/**/*.test.ts'], testTimeout: 30_000 },
      { ...servers, name: 'sqlite' },
      ...(withPostgres ? [postgres] : []),
    ].map((test) => ({ extends: true, test })),
  },
});
