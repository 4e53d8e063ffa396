import { expect } from '@playwright/test';
import { expectAccessible } from '../../kit/person.ts';
import { test } from '../../kit/test.ts';

test('a pasted message becomes a draft, and one key makes it one load', async ({
  given,
  dispatcher: { page, queue, faults },
}) => {
  await given.site('Maple Street');
  const text = 'Maple Street needs 5k NL and 2k diesel tomorrow am';
  await page.goto('/orders');
  const input = page.getByRole('textbox', { name: 'Message' });
  await input.fill(text);
  await page.reload();
  await expect(input).toHaveValue(text);
  await faults.loseReply('startRun');
  await input.press('Control+Enter');

  await expect(queue.message.getByRole('mark')).toHaveText([
    'Maple Street',
    '5k',
    'NL',
    '2k',
    'diesel',
    'tomorrow am',
  ]);
  await expect(queue.entry('Orders')).toHaveText(/1$/);
  expect(await given.loads()).toEqual([]);
  await expectAccessible(page);
  await queue.saveDraft('5,000 gal');
  await expect(queue.item).toContainText('No order is waiting');

  await input.fill(text);
  await page.getByRole('button', { name: 'Read order' }).click();
  await expect(queue.item).toContainText(/Saved as L-\d+/);
  await expect(page.getByText('it makes no second order')).toBeVisible();
  expect(await given.gallons()).toEqual([2000, 5000]);
});

test('a dropped e-mail is read, and its draft meets the warnings', async ({
  given,
  dispatcher: { page, queue, warnings },
}) => {
  await given.site('Maple Street');
  await page.goto('/orders');
  await expect(queue.item).toContainText('No order is waiting');
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    for (const [index, body] of ['9000 regular tomorrow', 'Please send some diesel'].entries())
      dropped.items.add(
        new File([`From: pat@example.com\r\nSubject: Maple Street\r\n\r\n${body}`], `${index}.eml`),
      );
    return dropped;
  });
  await queue.item.dispatchEvent('drop', { dataTransfer });

  await expect(page.getByRole('link', { name: 'Open the review' })).toBeVisible();
  await expect(queue.message).toContainText('pat@example.com');
  await queue.saveDraft('9,000 gal');
  await expect(warnings.dialog).toContainText('safe fill');
  await warnings.accept();
  await expect.poll(() => given.gallons()).toEqual([9000]);
});

test('a draft can be edited before it is saved, or dismissed', async ({
  given,
  dispatcher: { page, queue, editor },
}) => {
  await given.site('Maple Street');
  await given.message('Maple Street 4000 regular tomorrow');
  await given.message('Maple Street 3000 diesel tomorrow');
  await page.goto('/orders');
  await queue.button('Edit draft').click();
  await editor.gallons().fill('4500');
  await editor.button('Close').click();

  await expect(queue.button('Save load')).toBeHidden();
  await queue.button('Go on editing').click();
  await editor.save();
  await expect(queue.message).toContainText('3000 diesel');
  await queue.dismiss('Taken by phone');
  await expect(queue.item).toContainText('No order is waiting');
  expect(await given.gallons()).toEqual([4500]);
});
