import { notFound } from '@ullage/contract/errors';
import { asFinding, type FieldError } from '@ullage/contract/findings';
import type { Reading, ReadingInput } from '@ullage/contract/records';
import type { Catalog } from '@ullage/dispatch/catalog';
import { CLOCK_SLACK } from '@ullage/dispatch/paperwork';
import { readSiteTime } from '@ullage/dispatch/site-time';
import { isoIn } from '@ullage/dispatch/time';
import { timeWords } from '@ullage/dispatch/words';
import { sql } from 'kysely';
import { newId } from '../store/ids.ts';
import { inSlices } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import type { Write } from '../write.ts';
import { relearnTanks } from './facts.ts';

export type NewReading = Pick<Tables['readings'], 'tank_id' | 'volume' | 'read_at'>;
type ReadingRow = Omit<Tables['readings'], 'organization_id'>;

export const readingColumns = ['id', 'tank_id', 'volume', 'read_at', 'version'] as const;

const zoneOf = ({ sites, tanks, organization }: Catalog, tankId: string) =>
  sites.get(tanks.get(tankId)?.site_id ?? '')?.timezone ?? organization.timezone;

export const readingOf = (catalog: Catalog, row: ReadingRow): Reading => ({
  ...row,
  read_at: isoIn(row.read_at, zoneOf(catalog, row.tank_id)),
});

/** A reading ready to save, or what is wrong with it. */
export function checkReading(catalog: Catalog, input: ReadingInput, now: number): NewReading | FieldError {
  const { tank_id, volume } = input;
  if (!catalog.tanks.has(tank_id)) return asFinding(notFound('tank', 'tank_id'), 'unknown_id');
  const zone = zoneOf(catalog, tank_id);
  const read_at = readSiteTime(input.read_at, zone, 'read_at');
  if (typeof read_at !== 'number') return read_at;
  if (read_at <= now + CLOCK_SLACK) return { tank_id, volume, read_at };
  // It would hide every true reading until that time came.
  const message = `The reading time, ${timeWords(read_at, zone)} at the site, is in the future.`;
  return { kind: 'VALIDATION', field: 'read_at', rule: 'in_the_future', message };
}

/** A tank has one reading a moment, so one that is sent again replaces itself. */
export async function saveReadings(write: Write, readings: NewReading[]): Promise<Reading[]> {
  const { trx, organizationId, catalog } = write;
  const keyOf = ({ tank_id, read_at }: NewReading) => `${tank_id} ${read_at}`;
  const saved = new Map<string, Reading>();
  for (const slice of inSlices([...new Map(readings.map((reading) => [keyOf(reading), reading])).values()])) {
    const rows = await trx
      .insertInto('readings')
      .values(
        slice.map((reading) => ({ ...reading, id: newId(), organization_id: organizationId, version: 1 })),
      )
      .onConflict((on) =>
        on
          .columns(['tank_id', 'read_at'])
          .doUpdateSet({ volume: sql`excluded.volume`, version: sql`readings.version + 1` }),
      )
      .returning(readingColumns)
      .execute();
    for (const row of rows) saved.set(keyOf(row), readingOf(catalog, row));
  }
  await relearnTanks(
    write,
    readings.map(({ tank_id }) => tank_id),
  );
  return readings.map((reading) => saved.get(keyOf(reading)) as Reading);
}
