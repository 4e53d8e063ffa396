import { createLoad, moveLoad, newCarrier } from '@testing/company';
import { startStack } from '@testing/stack';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);

test('the compartment plan says what goes where', async () => {
  const { admin, crew, draft } = await newCarrier(stack);
  const { id } = await createLoad(admin, draft({ ...crew, quantity: 4800 }));
  const cargo = (gallons) => ({
    product_name: 'Regular 87',
    gallons,
    drops: [{ assignment: 0, tank_code: '1' }],
  });
  expect((await admin.getTripSheet({ id })).compartments).toEqual([
    { capacity: 3000, cargo: cargo(3000) },
    { capacity: 2000, cargo: cargo(1800) },
    { capacity: 1500 },
    { capacity: 2700 },
  ]);
});

test('each product has its hazmat number', async () => {
  const { admin, site, product, draft } = await newCarrier(stack);
  const numbers = {
    'Regular 87': 'UN1203',
    E15: 'UN3475',
    ULSD: 'NA1993',
    Kerosene: 'UN1223',
    'Jet A': 'UN1863',
    DEF: null,
  };
  for (const [name, hazmat_number] of Object.entries(numbers)) {
    const into = await admin.createTank({
      site_id: site.id,
      code: name,
      product_id: product(name).id,
      capacity: 9000,
    });
    const { id } = await createLoad(admin, draft({ into }));
    expect((await admin.getTripSheet({ id })).products).toEqual([{ name, gallons: 5000, hazmat_number }]);
  }
});

test('diesel after gasoline is flagged until another diesel load has really run', async () => {
  const { admin, crew, diesel, draft } = await newCarrier(stack);
  const plan = (order) => createLoad(admin, draft({ ...crew, ...order }));
  const run = (load) => moveLoad(admin, load, 'dispatched', 'loaded', 'delivered');
  const flag = async ({ id }) => (await admin.getTripSheet({ id })).switch_loading;
  const ours = await plan({ into: diesel, days: 5 });
  expect(await flag(ours)).toEqual({ after: null });

  const gasoline = await plan({ days: 2 });
  expect(await flag(gasoline)).toBeUndefined();
  expect(await flag(ours)).toEqual({ after: gasoline.number });
  await run(gasoline);
  const between = await plan({ into: diesel, days: 3 });
  expect(await flag(ours)).toEqual({ after: gasoline.number });
  await run(between);
  await moveLoad(admin, await plan({ days: 4 }), 'cancelled');
  expect(await flag(ours)).toBeUndefined();
});
