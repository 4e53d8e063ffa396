import { attempt, furnish, placesIn, withValue } from '@testing/every-operation';
import { startStack } from '@testing/stack';
import { roles } from '@ullage/contract/accounts';
import { operationNames, operations } from '@ullage/contract/operations';
import { afterAll, expect, test } from 'vitest';
import { newId } from './store/ids.ts';

const stack = await startStack();
afterAll(stack.stop);
const [ours, theirs] = [await furnish(stack), await furnish(stack)];

const isId = (value) => typeof value === 'string' && /^[0-9a-z]{19}$/.test(value);
const withoutOneOffs = (text) =>
  text.replace(/"(request_id|confirm_token|expires_at|idempotency_key)":"[^"]*"/g, '');

const idPlaces = Object.entries(theirs.inputs).flatMap(([name, input]) =>
  placesIn(input).flatMap(([path, value]) => (isId(value) ? [[name, path, value]] : [])),
);

test.each(idPlaces)(
  "%s gives another organization's id at %j the answer of an unknown one",
  async (name, path, foreign) => {
    const answerTo = async (id) => {
      const { status, text } = await attempt(
        stack.url,
        ours.keys.admin,
        name,
        withValue(ours.inputs[name], path, id),
      );
      return { status, text: withoutOneOffs(text) };
    };
    const answer = await answerTo(foreign);
    expect(answer).toEqual(await answerTo(newId()));
    // A check that finds errors gives no token.
    expect(answer.text).toMatch(operations[name].checkedBy ? /REF_NOT_FOUND|TOKEN_EXPIRED/ : /REF_NOT_FOUND/);
  },
);

const guarded = operationNames.filter((name) => operations[name].role !== 'anyone');

test.each(guarded)('%s answers its role and those above it, and nobody else', async (name) => {
  const { role: least, checkedBy } = operations[name];
  // Those who may not check a write never hold a token for it.
  const refusal = checkedBy || name === 'decline' ? 'TOKEN_EXPIRED' : 'FORBIDDEN';
  const answerTo = (key) => attempt(stack.url, key, name, ours.inputs[name] ?? {});
  expect((await answerTo('')).status).toBe(401);
  expect((await answerTo('ull_unknown')).text).toContain(refusal === 'FORBIDDEN' ? 'AUTH_REQUIRED' : refusal);
  for (const role of roles) {
    const { status, text } = await answerTo(ours.keys[role]);
    // The kind of an import may ask for more than the operation does.
    if (roles.indexOf(role) < roles.indexOf(least)) expect(text, role).toContain(refusal);
    else if (role === 'admin' || !ours.inputs[name]?.kind) expect([401, 403], role).not.toContain(status);
  }
});

test("a viewer's only writes are to their own sign-in", () => {
  const open = guarded.filter((name) => operations[name].role === 'viewer');
  expect(open.filter((name) => operations[name].effect !== 'read')).toEqual(['changePassword', 'signOut']);
});

test("no list shows anything of another organization's", async () => {
  const foreign = new Set(idPlaces.map(([, , id]) => id));
  for (const name of guarded.filter((other) => operations[other].effect === 'read')) {
    const { text } = await attempt(stack.url, ours.keys.admin, name, {});
    expect(
      [...foreign].filter((id) => text.includes(id)),
      name,
    ).toEqual([]);
  }
});
