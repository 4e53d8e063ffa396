import type { Locator, Page } from '@playwright/test';
import type { Load } from '@ullage/contract/loads';

/** `/`, the day's loads. */
export class BoardPage {
  readonly table: Locator;
  readonly search: Locator;
  /** The outcome of a bulk write, here or on any other screen. */
  readonly results: Locator;

  constructor(private readonly page: Page) {
    this.table = page.getByRole('table', { name: 'Loads' });
    this.search = page.getByRole('searchbox', { name: 'Search loads' });
    this.results = page.getByRole('table', { name: 'Results' });
  }

  async open(day?: string): Promise<void> {
    await this.page.goto(day ? `/?day=${day}` : '/');
  }

  row({ number }: Pick<Load, 'number'>): Locator {
    return this.table
      .getByRole('row')
      .filter({ has: this.page.getByRole('link', { name: number, exact: true }) });
  }

  async select(...loads: Pick<Load, 'number'>[]): Promise<void> {
    for (const load of loads) await this.row(load).getByRole('checkbox').check();
  }

  /** A button for the loads in hand. */
  button(name: string): Locator {
    return this.page.getByRole('main').getByRole('button', { name, exact: true });
  }

  /** Opens the palette, on this or any other screen, and types into it. */
  async find(text: string): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+K');
    await this.page.keyboard.type(text);
  }

  async copySelectionTo(day: string): Promise<void> {
    await this.page.getByRole('button', { name: 'Copy to another day' }).click();
    await this.page.getByLabel('Copy to', { exact: true }).fill(day);
    await this.page.getByRole('button', { name: /^Copy [\d,]+ load/ }).click();
  }
}
