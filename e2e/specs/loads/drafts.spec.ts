import { expect } from '@playwright/test';
import { test } from '../../kit/test.ts';

test('a draft survives a reload, and saving it twice over makes one load', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  await editor.start(site.name, 3000);
  await editor.field('Notes').fill('Call ahead');
  await page.reload();
  await expect(editor.field('Site')).toHaveValue(site.name);
  await expect(editor.gallons()).toHaveValue('3000');
  await editor.button('Save load').dblclick();

  await editor.expectSaved();
  expect(await given.loads()).toMatchObject([{ notes: 'Call ahead' }]);
  await editor.open();
  await expect(editor.field('Site')).toBeEmpty();
});

test('two tabs holding one draft make one load, and later typing in either is kept', async ({
  given,
  dispatcher,
}) => {
  const site = await given.site();
  await dispatcher.editor.start(site.name, 3000);
  const [same, changed] = [await dispatcher.newTab(), await dispatcher.newTab()];
  await same.editor.open();
  await changed.editor.open();
  await dispatcher.editor.save();
  await dispatcher.editor.expectSaved();
  await same.editor.save();
  await same.editor.expectSaved();

  await changed.editor.gallons().fill('2000');
  await changed.editor.save();
  await expect(changed.page.getByText('This draft has already been saved as')).toBeVisible();
  await expect(changed.editor.gallons()).toHaveValue('2000');
  expect(await given.loads()).toHaveLength(1);

  await changed.editor.button('Keep this as another load').click();
  await changed.editor.save();
  await changed.editor.expectSaved();
  expect(await given.loads()).toHaveLength(2);
});

test('an update that arrives while someone types moves neither their text nor their focus', async ({
  given,
  dispatcher: { editor, page },
}) => {
  const site = await given.site();
  const load = await given.load(site);
  await editor.open(load);
  await editor.field('Notes').fill('Use the back');
  await given.change(load, { action: 'edit', version: 1, load: given.draft(site, { reference: 'PO-9' }) });
  await page.keyboard.type(' gate');

  await expect(editor.conflict).toContainText('PO-9');
  await expect(editor.field('Notes')).toBeFocused();
  await expect(editor.field('Notes')).toHaveValue('Use the back gate');
  await editor.button('Merge and save').click();
  await editor.expectSaved();
  expect(await given.loads()).toMatchObject([{ reference: 'PO-9', notes: 'Use the back gate' }]);
});
