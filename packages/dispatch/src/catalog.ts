import type { Organization } from '@ullage/contract/accounts';
import type { RecordInput, RecordKind, Records } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
import { tenths } from './gallons.ts';

/**
 * An organization's records by id, with its settings: all that a load can refer to.
 * It never changes: a change makes a new catalog, with a new map for each kind that changed.
 */
export type Catalog = { [Kind in RecordKind]: Map<string, Records[Kind]> } & {
  organization: Organization;
  tankFacts: Map<string, TankFacts>;
};

export const emptyCatalog = (organization: Organization): Catalog => ({
  organization,
  products: new Map(),
  terminals: new Map(),
  sites: new Map(),
  tanks: new Map(),
  drivers: new Map(),
  tractors: new Map(),
  trailers: new Map(),
  tankFacts: new Map(),
});

export const DEFAULT_TRACTOR_TARE_LB = 16_000;

const defaults: { [Kind in RecordKind]: (given: RecordInput<Kind>, zone: string) => Partial<Records[Kind]> } =
  {
    products: () => ({ dyed: false, aliases: [] }),
    terminals: () => ({}),
    sites: (_, timezone) => ({ timezone, aliases: [] }),
    tanks: ({ capacity }) => ({ safe_fill_pct: 90, low_level: tenths(capacity / 10), red_tagged: false }),
    drivers: () => ({ time_off: [] }),
    tractors: () => ({ tare_lb: DEFAULT_TRACTOR_TARE_LB }),
    trailers: () => ({ tare_lb: 10_000, families: ['gasoline', 'diesel', 'kerosene'], metered: false }),
  };

/** A record as it is answered: what was given, and a default for each field that has one and was not. */
export function withDefaults<Kind extends RecordKind>(
  kind: Kind,
  identity: { id: string; version: number },
  given: RecordInput<Kind>,
  zone: string,
): Records[Kind] {
  const filled = Object.entries(defaults[kind](given, zone)).filter(
    ([field]) => (given as Record<string, unknown>)[field] == null,
  );
  return {
    ...identity,
    ...given,
    ...Object.fromEntries(filled),
    archived: given.archived ?? false,
    defaults: filled.map(([field]) => field),
  } as unknown as Records[Kind];
}

export const inUse = <Item extends { archived: boolean }>(records: Map<string, Item>): Item[] =>
  [...records.values()].filter(({ archived }) => !archived);

const tanksBySite = new WeakMap<Catalog['tanks'], Map<string, Records['tanks'][]>>();

/** A site's tanks that are in use. */
export function tanksAt({ tanks }: Catalog, siteId: string): Records['tanks'][] {
  let bySite = tanksBySite.get(tanks);
  if (!bySite) {
    bySite = new Map();
    for (const tank of tanks.values()) {
      if (!tank.archived) bySite.set(tank.site_id, [...(bySite.get(tank.site_id) ?? []), tank]);
    }
    tanksBySite.set(tanks, bySite);
  }
  return bySite.get(siteId) ?? [];
}

/** The fields of a record that someone gave, without those that are only defaults. */
export function givenOf<Kind extends RecordKind>(record: Records[Kind]): RecordInput<Kind> {
  const { id: _id, version: _version, defaults, ...fields } = record;
  return Object.fromEntries(
    Object.entries(fields).filter(([field]) => !defaults.includes(field)),
  ) as RecordInput<Kind>;
}
