import type { Findings } from '@ullage/contract/findings';
import type { LoadDraft } from '@ullage/contract/loads';
import { proposeLoad } from '../judge.ts';
import { standing } from '../render.ts';
import { type Claim, claimsOf } from '../schedule.ts';
import type { Ground } from './watch.ts';

/** Judges a draft and, unless it has errors, puts it in the schedule under a name. Nothing is stored. */
export function book(draft: LoadDraft, ground: Ground, name: string): Findings & { claims: Claim[] } {
  const { catalog, schedule, now } = ground;
  const { content, errors, warnings } = proposeLoad(draft, catalog, now).judge(schedule);
  const identity = { id: name, number: name, version: 1 };
  const claims = content ? claimsOf({ ...identity, ...standing('planned', '', now), ...content }) : [];
  schedule.add(claims);
  return { errors, warnings, claims };
}
