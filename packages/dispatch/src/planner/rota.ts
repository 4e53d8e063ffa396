/** A large fleet is not searched to its end for every load. */
const MOST_ASKED = 40;

const turns = new WeakMap<object, number>();

/**
 * The member of a pool who is free soonest from a moment on. Asking begins with the one chosen last,
 * so one driver's day fills before the next one's begins.
 */
export function soonestOf<Member>(
  pool: Member[],
  from: number,
  /** Need not look at or past `before`. */
  freeAt: (member: Member, before: number) => number,
): { member: Member; start: number } | undefined {
  const turn = turns.get(pool) ?? 0;
  const asked = Math.min(MOST_ASKED, pool.length);
  let best: { member: Member; start: number; step: number } | undefined;
  for (let step = 0; step < asked && best?.start !== from; step++) {
    const member = pool[(turn + step) % pool.length] as Member;
    const before = best?.start ?? Infinity;
    const start = freeAt(member, before);
    if (start < before) best = { member, start, step };
  }
  turns.set(pool, (turn + (best?.step ?? asked)) % (pool.length || 1));
  return best;
}
