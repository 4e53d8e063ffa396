import { createLoad, dayAhead, moveLoad, newCarrier } from '@testing/company';
import { failureOf, startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

const { viewer, dispatcher, draft, crew } = await newCarrier(stack);
const late = await createLoad(dispatcher, draft({ days: 9, reference: '100%_off' }));
const early = await createLoad(dispatcher, draft({ days: 3, reference: 'PO-77 "rush"', ...crew }));
const held = await moveLoad(dispatcher, await createLoad(dispatcher, draft({ days: 6 })), 'on_hold');
const opens = ({ assignments }) => assignments[0].window_start;

test.each([
  [{}, [early, held, late]],
  [{ order: 'desc' }, [late, held, early]],
  [{ status: 'on_hold,cancelled' }, [held]],
  [{ from: opens(held) }, [held, late]],
  [{ to: opens(held) }, [early]],
  [{ day: dayAhead(6) }, [held]],
  [{ q: late.number }, [late]],
  [{ q: 'po-77 "' }, [early]],
  [{ q: 'pena' }, [early]],
  [{ q: '0042' }, [early, held, late]],
  [{ q: 'maple', order: 'desc' }, [late, held, early]],
  [{ q: 'maple', day: dayAhead(6) }, [held]],
  [{ q: '%' }, [late]],
  [{ q: 'p%7' }, []],
])('%j pages through its loads', async (filter, expected) => {
  const found = [];
  let cursor = '';
  do {
    const page = await viewer.listLoads({ ...filter, limit: 1, cursor });
    found.push(...page.items);
    cursor = page.next_cursor;
  } while (cursor);
  expect(found).toEqual(expected);
});

test.each([
  [{ limit: 2001 }, { kind: 'OUT_OF_RANGE', field: 'limit', extra: { min: 1, max: 2000 } }],
  [{ cursor: 'x' }, { kind: 'VALIDATION', field: 'cursor' }],
  [{ status: 'lost' }, { kind: 'VALIDATION', field: 'status' }],
  [{ from: 'yesterday' }, { kind: 'VALIDATION', field: 'from' }],
])('%j is refused at its field', async (filter, error) => {
  expect(await failureOf(viewer.listLoads(filter))).toMatchObject(error);
});

test('every part of a long number finds its load, and no near miss does', async () => {
  const { admin, draft } = await newCarrier(stack);
  const reference = 'A90817263-55512';
  const load = await createLoad(admin, draft({ reference }));
  const found = async (q) => (await admin.listLoads({ q })).items;
  for (let from = 0; from < 10; from++) {
    for (let to = from + 3; to <= reference.length; to++)
      expect(await found(reference.slice(from, to))).toEqual([load]);
  }
  for (const miss of ['B90817263', '90817263-55513', '9081726355512', '908172630'])
    expect(await found(miss)).toEqual([]);
});
