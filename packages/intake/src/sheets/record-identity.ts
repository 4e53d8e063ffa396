import { nameOf, type RecordKind, type Records, type Site } from '@ullage/contract/records';
import { fold } from '@ullage/dispatch/words';
import { type Directory, undecided } from './directory.ts';
import { candidateOf, looseKey, type Named, type Names } from './names.ts';
import type { Row } from './row.ts';

/** The record that a row is about, if there is one yet, and the name or code that the row gives it. */
export interface Identity<Item = Named> {
  known?: Item;
  values: { name?: string; code?: string };
}

/** Whether the sheet makes this record, or lists it under its exact name or code. */
type IsSpokenFor = (record: Named) => boolean;

function only<Item extends Named>(found: Item[]): Item | undefined {
  if (found.length > 1) throw undecided('could be more than one record', found.map(candidateOf), true);
  return found[0];
}

/**
 * A row is about the record with exactly its name or code. Failing that, a stored record with another
 * spelling of it is meant, unless the sheet lists that one too: so 7 and 07 can be two trailers.
 */
export function identify<Kind extends RecordKind>(
  row: Row,
  field: string,
  text: string,
  names: Names<Records[Kind]>,
  isSpokenFor: IsSpokenFor,
): Identity | undefined {
  const key = field === 'name' ? 'name' : 'code';
  if (!text) return row.missing(field, field);
  return row.read(
    field,
    () => {
      const known =
        only(names.exact(text).filter((record) => fold(nameOf(record)) === fold(text))) ??
        only(
          names
            .loose(text)
            .filter((record) => looseKey(nameOf(record)) === looseKey(text) && !isSpokenFor(record)),
        );
      // A spreadsheet turns tank 1 into 1.0 by itself.
      const spelling =
        key === 'code' && /^\d+(\.0|(\.\d+)?E\+\d\d)$/.test(text)
          ? String(Number(text))
          : text.normalize('NFKC');
      return { known, values: known ? {} : { [key]: spelling } };
    },
    text,
  );
}

function siteByCode(
  sites: Names<Site>,
  code: string,
  name: string,
  isSpokenFor: IsSpokenFor,
): Identity<Site> {
  const isNamed = (site: Site) => looseKey(site.name) === looseKey(name);
  const [exact] = sites.exact(code).filter((site) => fold(site.code ?? '') === fold(code));
  if (exact && (!name || isNamed(exact))) return { known: exact, values: {} };
  // Where a spreadsheet has dropped the zeros, 42 Maple Street Market is 0042 and no new name for 42.
  const alike = sites
    .loose(code)
    .filter((site) => looseKey(site.code ?? '') === looseKey(code) && !isSpokenFor(site));
  const meant = only(name ? alike.filter(isNamed) : alike);
  if (meant) return { known: meant, values: {} };
  if (!name)
    throw undecided(
      'is not a known site, and a new one needs a name',
      sites.near(code).map(candidateOf),
      false,
    );
  return {
    known: exact ?? only(sites.exact(name).filter((site) => !site.code && isNamed(site))),
    values: { code, name },
  };
}

export function spokenFor(names: string[]): IsSpokenFor {
  const listed = new Set(names.map(fold));
  return (record) => record.version === 0 || listed.has(fold(candidateOf(record).value));
}

/** A site is known by its code, or by its name where the row gives no code. */
export function identifySite(
  row: Row,
  directory: Directory,
  isSpokenFor: IsSpokenFor,
): Identity<Site> | undefined {
  const sites = directory.names('sites');
  const isCode = row.has('site_name')
    ? !row.has('site_code')
    : !row.has('site_code') && /^[\d.]+$/.test(row.text('site'));
  const codeField = isCode ? 'site' : 'site_code';
  const nameField = row.has('site_name') || isCode ? 'site_name' : 'site';
  const name = row.text(nameField);
  if (row.text(codeField)) return row.read(codeField, (code) => siteByCode(sites, code, name, isSpokenFor));
  if (!name) return row.missing('site_id', 'site');
  return row.read(nameField, () => {
    const known = only(sites.find(name));
    return { known, values: known ? {} : { name } };
  });
}
