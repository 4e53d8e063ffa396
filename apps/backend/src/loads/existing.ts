import type { FieldError } from '@ullage/contract/findings';
import { parcelsBy } from '@ullage/dispatch/cargo';
import type { Plan } from '@ullage/dispatch/plan';
import type { Schedule } from '@ullage/dispatch/schedule';
import { fold } from '@ullage/dispatch/words';

/**
 * Compares each line of a plan with the loads that are in, by reference, tank, gallons and window.
 * With all of them in, the plan exists. With only some, writing it would double those.
 */
export function findExisting(
  plan: Plan,
  schedule: Schedule,
): { existing?: { id: string; number: string }; errors: FieldError[] } {
  const drops = parcelsBy(plan.lines, ({ stop, tank }) => `${stop.index} ${tank.id}`);
  const found = drops.flatMap(
    ({
      gallons,
      lines: [
        {
          path,
          stop: { window },
          tank,
        },
      ],
    }) => {
      const twin =
        window &&
        schedule
          .drops(tank.id, window)
          .find(
            (other) =>
              other.ordered === gallons &&
              other.window.start === window.start &&
              other.window.end === window.end &&
              fold(other.reference) === fold(plan.reference),
          );
      return twin ? { path, id: twin.load_id, number: twin.number } : [];
    },
  );
  if (found[0] && found.length === drops.length) {
    return { existing: { id: found[0].id, number: found[0].number }, errors: [] };
  }
  return {
    errors: found.map(({ path, id, number }) => ({
      kind: 'VALIDATION',
      rule: 'partly_existing',
      field: `${path}.quantity`,
      message: `This line is already in ${number}.`,
      hint: 'Remove it, or add the other lines to that load.',
      extra: { load_id: id, number },
    })),
  };
}
