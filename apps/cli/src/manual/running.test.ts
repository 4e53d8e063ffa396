import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_EXPORT_ROWS } from '@ullage/backend/exports/handlers';
import { LINES } from '@ullage/backend/fair-share';
import { MAX_RESULT_BYTES } from '@ullage/backend/reviews/handlers';
import { settingsOf } from '@ullage/backend/settings';
import { LISTENERS } from '@ullage/bff/events';
import { LARGE_BODIES } from '@ullage/bff/http/large-bodies';
import { FAILURES } from '@ullage/bff/http/password-throttle';
import { BODY_BYTES, BULK_BODY_BYTES, MAX_DEPTH, MAX_VALUES } from '@ullage/bff/limits';
import { MAX_PAGE } from '@ullage/contract/fields';
import { MAX_BULK_CHANGES, MAX_BULK_LOADS } from '@ullage/contract/gate';
import { MAX_COLUMNS, MAX_FILE_MB, MAX_ROWS, MAX_UNPACKED_MB } from '@ullage/contract/imports';
import { MAX_LINES_PER_STOP, MAX_STOPS } from '@ullage/contract/loads';
import { MAX_MESSAGE_BYTES } from '@ullage/contract/runs';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../../..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const pages = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));

test('the limits in the manual are those of the code', () => {
  const figures = [...read('docs/limits.md').matchAll(/\| ([\d,]+) \|$/gm)];
  expect(figures.map(([, figure]) => Number(figure.replaceAll(',', '')))).toEqual([
    ...[BODY_BYTES / 2 ** 20, BULK_BODY_BYTES / 2 ** 20, MAX_DEPTH, MAX_VALUES],
    ...[MAX_STOPS, MAX_LINES_PER_STOP, MAX_BULK_LOADS, MAX_BULK_CHANGES, MAX_PAGE],
    ...[MAX_FILE_MB, MAX_UNPACKED_MB, MAX_ROWS, MAX_COLUMNS, MAX_EXPORT_ROWS],
    ...[MAX_MESSAGE_BYTES / 1024, MAX_RESULT_BYTES / 1024, settingsOf({ env: {} }).requestsAMinute],
    ...[LINES.ordinary, LINES.bulk, LARGE_BODIES, { LISTENERS }, FAILURES].flatMap(Object.values),
  ]);
});

test('the manual names every setting, and no other', () => {
  const settingsIn = (paths) => new Set(paths.flatMap((path) => read(path).match(/ULLAGE_[A-Z_]+/g) ?? []));
  const code = ['apps/cli/src/settings.ts', 'apps/backend/src/settings.ts'];
  expect(settingsIn(pages.map((page) => `docs/${page}`))).toEqual(settingsIn(code));
});

test('the README lists every page of the manual', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(docs/${page})`))).toEqual([]);
});

test('every link in the manual leads to a file', () => {
  const broken = ['README.md', ...pages.map((page) => `docs/${page}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].filter(
      ([, link]) => !existsSync(join(root, page, '..', link)),
    ),
  );
  expect(broken.map(([, link]) => link)).toEqual([]);
});
