import { expect, type Locator, type Page } from '@playwright/test';

/** `/orders` and `/reviews`: a list of what waits, beside the open item. */
export class QueuePage {
  readonly item: Locator;
  readonly message: Locator;
  readonly question: Locator;

  constructor(private readonly page: Page) {
    this.item = page.getByRole('region', { name: 'Open item' });
    this.message = page.getByRole('region', { name: 'Message', exact: true });
    this.question = page.getByRole('region', { name: 'Question' });
  }

  /** The entry in the main navigation, with its count. */
  entry(name: 'Orders' | 'Reviews'): Locator {
    return this.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
  }

  button(name: string): Locator {
    return this.item.getByRole('button', { name, exact: true });
  }

  /** Saves the first draft on the screen with its key, once it shows these words. */
  async saveDraft(words: string): Promise<void> {
    const draft = this.item
      .getByRole('region')
      .filter({ has: this.page.getByRole('button', { name: 'Save load' }) });
    await expect(draft.first()).toContainText(words);
    await this.page.keyboard.press('s');
  }

  async dismiss(reason: string): Promise<void> {
    await this.button('Dismiss').click();
    await this.page.getByRole('dialog').getByLabel('Reason').fill(reason);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }
}
