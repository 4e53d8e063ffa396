import type { Locator, Page } from '@playwright/test';

/** The bill of lading and the drops, on the page of a load that has been lifted. */
export class PaperworkForm {
  readonly balance: Locator;

  constructor(private readonly page: Page) {
    this.balance = page.getByRole('region', { name: 'Balance' });
  }

  /** "BOL number", "Gross, ULSD", "Dropped, Maple Street, tank 1" */
  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(values: Record<string, string | number>): Promise<void> {
    for (const [label, value] of Object.entries(values)) await this.field(label).fill(String(value));
  }
}
