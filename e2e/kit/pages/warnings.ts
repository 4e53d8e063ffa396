import { expect, type Locator, type Page } from '@playwright/test';

export class WarningsDialog {
  readonly dialog: Locator;
  readonly boxes: Locator;
  /** "Save anyway", "Dispatch anyway", "Create without 2 loads" */
  readonly confirm: Locator;

  constructor(page: Page) {
    this.dialog = page.getByRole('dialog', { name: 'Warnings' });
    this.boxes = this.dialog.getByRole('checkbox');
    this.confirm = this.dialog.getByRole('button', { name: / (anyway|without)/ });
  }

  async tickAll(): Promise<void> {
    await expect(this.dialog).toBeVisible();
    for (const box of await this.boxes.all()) await box.check();
  }

  async accept(): Promise<void> {
    await this.tickAll();
    await this.confirm.click();
  }

  async goBack(reason = ''): Promise<void> {
    await this.dialog.getByLabel('Reason for going back').fill(reason);
    await this.dialog.getByRole('button', { name: 'Go back' }).click();
  }
}
