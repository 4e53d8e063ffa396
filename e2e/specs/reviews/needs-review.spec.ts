import { expect } from '@playwright/test';
import { day } from '../../kit/builders.ts';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a supervisor resolves each of the three issues into a load, by keyboard', async ({
  given,
  supervisor: { page, queue },
}) => {
  const [street, grove, harbor] = [
    await given.site('Maple Street'),
    await given.site('Maple Grove'),
    await given.site('Harbor'),
  ];
  await given.message('Maple needs 5000 regular tomorrow');
  await given.message('Maple Street regular 3000 3500 tomorrow');
  await given.message('Lakeside Marina 4000 diesel tomorrow');
  await page.goto('/reviews');
  await expect(queue.entry('Reviews')).toHaveText(/3$/);

  await expect(queue.question).toContainText('More than one fits');
  await expect(queue.message.getByRole('mark').first()).toHaveText('Maple');
  await expectAccessible(page);
  const candidates = await queue.question.getByRole('button').allTextContents();
  await page.keyboard.press(String(1 + candidates.findIndex((words) => words.includes('Maple Grove'))));
  await queue.saveDraft('Maple Grove');

  await expect(queue.question).toContainText('Conflicting information');
  await page.keyboard.press('2');
  await queue.saveDraft('3,500 gal');

  await expect(queue.question).toContainText('No supported answer');
  await page.keyboard.press('r');
  await page.keyboard.press('a');
  await page.keyboard.type('harb');
  await expect(page.getByRole('option', { name: 'Harbor' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(queue.button('Answer')).toBeEnabled();
  await page.keyboard.press('Enter');
  await queue.saveDraft('Harbor');

  await expect(queue.item).toContainText('Nothing needs review');
  await expect.poll(() => given.gallons()).toEqual([3500, 4000, 5000]);
  expect((await given.loads()).map(({ assignments }) => assignments[0]?.site_id).sort()).toEqual(
    [street.id, grove.id, harbor.id].sort(),
  );
  // The name was remembered, so the question does not return.
  expect((await given.message('Lakeside Marina 2000 regular tomorrow')).execution.status).toBe('completed');
});

test('on a phone, a supervisor answers one question after another, edits a draft and dismisses', async ({
  given,
  company,
  signIn,
}) => {
  await given.site('Maple Street');
  await given.message('Maple Street needs regular');
  await given.message('Maple Street 2000 diesel');
  const { execution } = await given.message('What would 7000 diesel cost?');
  const { page, queue, editor } = await signIn('supervisor', {
    viewport: { width: 390, height: 800 },
    hasTouch: true,
  });
  await page.goto('/reviews');

  await queue.question.getByLabel('Gallons').fill('lots');
  await queue.button('Answer').tap();
  await expect(queue.question.getByLabel('Gallons')).toHaveAccessibleDescription(
    'That does not answer the question.',
  );
  await queue.question.getByLabel('Gallons').fill('4,200');
  await queue.button('Answer').tap();
  await queue.question.getByLabel('Day').fill(day(2));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await queue.button('Answer').tap();
  await queue.button('Save load').tap();

  await expect(queue.button('Save load')).toBeHidden();
  await queue.button('Edit draft').tap();
  await editor.gallons('2').fill('2500');
  await editor.save();

  await expect(queue.question).toContainText('Is this a new order?');
  await queue.dismiss('A price enquiry');
  await expect(queue.item).toContainText('Nothing needs review');
  expect(await given.gallons()).toEqual([2500, 4200]);
  expect(await company.api.getReview({ id: execution.id })).toMatchObject({
    verdict: { reason: 'A price enquiry' },
  });
});

test('the queue is live, and of two who decide one item the second is told', async ({
  given,
  company,
  supervisor: { page, queue, faults },
}) => {
  await given.site('Harbor', { tanks: [{}, {}] });
  await page.goto('/reviews');
  await expect(queue.item).toContainText('Nothing needs review');
  const { id } = (await given.message('Harbor 5000 regular tomorrow')).execution;
  await expect(queue.question).toContainText('Which tank?');

  await faults.before('answerReview', () => company.api.dismissReview({ id, reason: 'Taken by phone' }));
  await page.keyboard.press('1');
  await expect(queue.item).toContainText(/dismissed this on .*Taken by phone/);
  await expect(queue.question).toBeHidden();
  expect((await company.api.listOrders({})).items).toEqual([]);
});

test("another host's result shows its decisions as text, and the host reads the verdict back", async ({
  company,
  supervisor: { page, queue },
}) => {
  const answerability = { status: 'not_answerable', issues: ['no_supported_answer'] };
  const result = { questionId: 'urgency', answer: null, answerability, reason: '<b>No date</b> is given.' };
  const { id } = await company.api.postReview({
    result: {
      execution: { id: 'host-1', status: 'needs_review' },
      flows: { triage: { steps: { rank: { result } } } },
    },
    source_text: 'The pump at the yard is slow.',
  });
  await page.goto('/reviews');

  await expect(queue.question).toContainText('<b>No date</b> is given.');
  await queue.question.getByLabel('Your answer').fill('low');
  await page.keyboard.press('Enter');
  await expect(queue.item).toContainText('Nothing needs review');
  expect(await company.api.getReview({ id })).toMatchObject({
    state: 'resolved',
    answers: { urgency: 'low' },
  });
});

test('a load outside the tolerance shows its figures side by side, and is reconciled past a warning', async ({
  given,
  supervisor: { page, queue, warnings },
}) => {
  const site = await given.site();
  const load = await given.move(await given.load(site, await given.crew()), 'dispatched', 'loaded');
  await given.change(load, {
    action: 'transition',
    to: 'delivered',
    bol: { number: 'B-1', products: [{ product_id: site.tanks[0].product_id, gross: 3010 }] },
    drops: [{ assignment: 0, line_item: 0, dropped: 2800, retained: 50 }],
  });
  await page.goto('/reviews');

  const figures = page.getByRole('table', { name: 'Gross gallons' }).getByRole('cell');
  await expect(figures).toHaveText(['3,000', '3,010', '2,800', '50', '160 short']);
  await queue.button('Reconcile').click();
  await warnings.accept();
  await expect(queue.item).toContainText('Nothing needs review');
  expect(await given.loads()).toMatchObject([{ status: 'reconciled' }]);
});
