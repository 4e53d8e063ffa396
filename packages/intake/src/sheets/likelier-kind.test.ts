import { expect, test } from 'vitest';
import { sample, sampleCompany } from '../testing/sample-company.ts';
import { likelierKind } from './likelier-kind.ts';
import { openSheet } from './open-sheet.ts';

const { catalog } = await sampleCompany();
const looksLike = async (kind, text) =>
  likelierKind(kind, (await openSheet(kind, text, catalog)).table.columns, catalog)?.kind;

test.each([
  ['tanks', 'loads'],
  ['loads', 'tanks'],
  ['drivers', 'terminals'],
  ['trailers', 'tractors'],
])('a sheet of %s is known when it is opened as %s', async (kind, chosen) => {
  expect(await looksLike(chosen, sample(kind))).toBe(kind);
  expect(await looksLike(kind, sample(kind))).toBeUndefined();
});

test('a sheet of loads with an unknown header is not taken for tanks', async () => {
  expect(await looksLike('loads', 'Site,Tank,Product,Dropsize\n0042,1,ULSD,5000')).toBeUndefined();
});
