import { type Role, roleAllows, roles } from '@ullage/contract/accounts';
import { refusal } from '@ullage/contract/errors';

const anyOf = new Intl.ListFormat('en', { type: 'disjunction' });

export function requireRole(held: Role, role: Role): void {
  if (roleAllows(held, role)) return;
  const allowed = anyOf.format(roles.filter((other) => roleAllows(other, role)));
  throw refusal('FORBIDDEN', `Your role is ${held}. This needs the role ${allowed}.`, {
    hint: 'An admin can change your role.',
    extra: { role },
  });
}
