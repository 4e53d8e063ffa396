import type { Session } from '@ullage/contract/accounts';
import type { ImportKind } from '@ullage/contract/imports';
import { loadBlock, roleBlock } from '../account/session.ts';

/** What a sheet of each kind needs, in the order in which a new company imports them after loads. */
export const kindHelp: Record<ImportKind, string> = {
  loads: 'A row for each tank, or a row for each site with a column for each product.',
  readings: 'A row for each reading: site, tank, volume and time.',
  tanks: 'A row for each tank: site code, site name, tank, product and capacity. New sites come with them.',
  sites: 'A row for each site: code and name, and any region, time zone or address.',
  terminals: 'A row for each terminal, with its name.',
  drivers: 'A row for each driver: name, and when the hazmat endorsement and medical card expire.',
  trailers: 'A row for each trailer: code, and compartments such as 3000/2000/1500.',
  tractors: 'A row for each tractor: code and tare.',
  products: 'A row for each product: name, family and pounds per gallon.',
};

export const importBlock = (session: Session, kind: ImportKind): string | undefined =>
  kind === 'loads' ? loadBlock(session) : roleBlock(session, kind === 'readings' ? 'dispatcher' : 'admin');
