import type { Candidate } from '@ullage/contract/imports';
import {
  nounOf,
  type Product,
  type RecordKind,
  type Records,
  type Site,
  type Tank,
} from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { candidateOf, type Named, Names } from './names.ts';
import type { Row } from './row.ts';
import { Unreadable } from './unreadable.ts';

const NOUNS: Partial<Record<RecordKind, string[]>> = {
  sites: ['site', 'store', 'station'],
  tanks: ['tank', 'tk', 't'],
  tractors: ['tractor', 'truck', 'unit'],
  trailers: ['trailer'],
};

export function undecided(problem: string, candidates: Candidate[], isAmbiguous: boolean): Unreadable {
  const offered = candidates.slice(0, 20);
  const labels = offered.map(({ label }) => label).join('; ');
  const hint = labels ? `Choose from: ${labels}.` : 'Check its spelling, or add it to your records first.';
  return isAmbiguous
    ? new Unreadable('ambiguous_name', problem, hint, 'VALIDATION', offered)
    : new Unreadable('unknown_name', problem, hint, 'REF_NOT_FOUND', offered);
}

/** An organization's records, by what a sheet calls them. A name is taken only if it can mean one. */
export class Directory {
  private readonly indexes = new Map<string, Names<Named>>();
  private readonly siteTanks = new Map<string, Tank[]>();

  constructor(readonly catalog: Catalog) {
    for (const tank of catalog.tanks.values()) this.tanksAt(tank.site_id).push(tank);
  }

  tanksAt(siteId: string): Tank[] {
    if (!this.siteTanks.has(siteId)) this.siteTanks.set(siteId, []);
    return this.siteTanks.get(siteId) as Tank[];
  }

  /** Tanks are named within their site. */
  names<Kind extends RecordKind>(kind: Kind, siteId?: string): Names<Records[Kind]> {
    const key = siteId ?? kind;
    if (!this.indexes.has(key)) {
      const records = siteId ? this.tanksAt(siteId) : this.catalog[kind].values();
      this.indexes.set(key, new Names<Named>(records, NOUNS[kind]));
    }
    return this.indexes.get(key) as unknown as Names<Records[Kind]>;
  }

  one<Kind extends RecordKind>(kind: Kind, name: string): Records[Kind] {
    const found = this.names(kind).find(name);
    if (found.length > 1)
      throw undecided(`could be more than one ${nounOf(kind)}`, found.map(candidateOf), true);
    if (found[0]) return found[0];
    throw undecided(`is not a known ${nounOf(kind)}`, this.names(kind).near(name).map(candidateOf), false);
  }

  /** The site that a row's code and name agree on. */
  site(row: Row): Site | undefined {
    const [field, other] = ['site_code', 'site', 'site_name'].filter((field) => row.text(field));
    if (!field) return row.missing('site_id', 'site');
    const sites = this.names('sites');
    const named = other ? sites.find(row.text(other)) : [];
    return row.read(field, (text) => {
      if (!other || named.length === 0) return this.one('sites', text);
      const found = sites.find(text);
      // The name tells 0042 from 42 even where a spreadsheet has dropped the zeros.
      const [agreed, second] =
        [found, sites.loose(text)]
          .map((some) => some.filter((site) => named.includes(site)))
          .find((some) => some.length > 0) ?? [];
      if (agreed && !second) return agreed;
      const problem = `and "${row.text(other)}" do not name one site`;
      throw undecided(problem, named.map(candidateOf), found.length > 0);
    });
  }

  private tankCandidates(tanks: Tank[]): Candidate[] {
    return tanks.map(({ code, product_id }) => ({
      field: 'tank',
      value: code,
      label: `tank ${code}, ${this.catalog.products.get(product_id)?.name}`,
    }));
  }

  /** The site's one tank of a product. */
  tankOf(site: Site, product: Product): Tank {
    const inUse = this.tanksAt(site.id).filter(({ archived }) => !archived);
    const [tank, ...others] = inUse.filter(({ product_id }) => product_id === product.id);
    if (tank && others.length === 0) return tank;
    const problem = `is in ${tank ? 'more than one' : 'no'} tank at ${site.name}`;
    throw undecided(problem, this.tankCandidates(tank ? [tank, ...others] : inUse), Boolean(tank));
  }

  /** A tank by its code or, as people also say it, by its product. */
  tank(site: Site, name: string): Tank {
    const found = this.names('tanks', site.id).find(name);
    if (found[0] && !found[1]) return found[0];
    const [product, other] = found[0] ? [] : this.names('products').find(name);
    if (product && !other) return this.tankOf(site, product);
    const offered = found[0] ? found : this.tanksAt(site.id).filter(({ archived }) => !archived);
    const problem = `${found[0] ? 'could be more than one' : 'is not a'} tank at ${site.name}`;
    throw undecided(problem, this.tankCandidates(offered), Boolean(found[0]));
  }

  /** A row's tank and product. Either is enough, where it leaves no doubt. */
  tankAndProduct(row: Row, site: Site | undefined): { tank?: Tank; product?: Product } {
    const product = row.read('product', (name) => this.one('products', name));
    if (!row.text('tank') && !row.text('product')) row.missing('tank_id', 'tank or the product');
    if (!site) return { product };
    const tank = row.text('tank')
      ? row.read('tank', (name) => this.tank(site, name))
      : product && row.read('tank_id', () => this.tankOf(site, product), product.name);
    return {
      tank,
      product: row.text('product') ? product : tank && this.catalog.products.get(tank.product_id),
    };
  }
}
