import { attempt, furnish, placesIn, withValue } from '@testing/every-operation';
import { startStack } from '@testing/stack';
import { operations } from '@ullage/contract/operations';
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
