import type { LoadDraft } from '@ullage/contract/loads';
import { instantsOf } from '@ullage/dispatch/time';
import { type Company, ZONE } from '../frame/company.ts';

/** What the floor and the peer are set up with. */
export interface RivalData {
  databaseUrl: string;
  company: Company;
  stored: number;
}

export const opensAt = ({ assignments }: LoadDraft): string =>
  new Date(instantsOf(assignments[0]?.window_start ?? '', ZONE)[0] as number).toISOString();

export function draftsFromTomorrow({ draft, loadsADay }: Company): () => LoadDraft {
  let position = loadsADay;
  return () => draft(position++);
}
