import { expect, type Locator, type Page } from '@playwright/test';
import type { Load } from '@ullage/contract/loads';

/** `/loads/new` and `/loads/:id`, and the same form wherever else it opens. */
export class EditorPage {
  readonly status: Locator;
  /** The summary that takes focus when a save is refused. */
  readonly errors: Locator;
  readonly conflict: Locator;
  readonly history: Locator;

  constructor(private readonly page: Page) {
    this.status = page.getByRole('status', { name: 'Status', exact: true });
    this.errors = page.getByRole('region', { name: 'Errors' });
    this.conflict = page.getByRole('region', { name: 'Conflict' });
    this.history = page.getByRole('list', { name: 'History' });
  }

  async open(load?: Pick<Load, 'id'>): Promise<void> {
    await this.page.goto(`/loads/${load?.id ?? 'new'}`);
    await expect(this.field('Site')).toBeVisible();
  }

  /** An input by its label. Where each stop has one, the first stop's unless another is named. */
  field(label: string, stop = 1): Locator {
    return this.page.getByLabel(label, { exact: true }).nth(stop - 1);
  }

  gallons(tank = '1', stop = 1): Locator {
    return this.line('Gallons', tank, stop);
  }

  line(input: 'Gallons' | 'Product' | 'Supplier', tank: string, stop = 1): Locator {
    return this.page
      .getByRole('region', { name: `Stop ${stop}`, exact: true })
      .getByLabel(new RegExp(`^${input}, tank ${tank}(,|$)`));
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('main').getByRole('button', { name, exact: true });
  }

  async pick(label: string, name: string, stop = 1): Promise<void> {
    await this.field(label, stop).fill(name);
    await this.page.getByRole('listbox', { name: 'Choices' }).getByRole('option', { name }).first().click();
  }

  /** Opens a new load and types the least that it needs. */
  async start(site: string, gallons: number | string): Promise<void> {
    await this.open();
    await this.pick('Site', site);
    await this.gallons().fill(String(gallons));
  }

  save(): Promise<void> {
    return this.button('Save load').click();
  }

  /** Waits until the page shows a stored load with nothing left to save. */
  async expectSaved(): Promise<void> {
    await expect(this.button('Save load')).toHaveAccessibleDescription('Nothing has changed.');
  }
}
