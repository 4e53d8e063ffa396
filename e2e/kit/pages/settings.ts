import { expect, type Locator, type Page } from '@playwright/test';

/** `/settings`. */
export class SettingsPage {
  readonly dialog: Locator;

  constructor(private readonly page: Page) {
    this.dialog = page.getByRole('dialog').last();
  }

  async open(section: string): Promise<void> {
    await this.page.goto(`/settings/${section}`);
  }

  field(label: string): Locator {
    return this.page.getByRole('main').getByLabel(label, { exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  row(name: string): Locator {
    return this.page.getByRole('row').filter({ has: this.page.getByRole('link', { name, exact: true }) });
  }

  async edit(name: string): Promise<void> {
    await this.row(name).getByRole('link').click();
  }

  /** Types into inputs by their labels. A value in brackets is picked from the input's choices. */
  async fill(values: Record<string, string | [string]>): Promise<void> {
    for (const [label, value] of Object.entries(values)) {
      await this.field(label).fill(String(value));
      if (Array.isArray(value)) await this.page.getByRole('option', { name: value[0] }).first().click();
    }
  }

  /** Fills in the open dialog, saves it, and waits until it has closed. */
  async save(values: Record<string, string | [string]> = {}): Promise<void> {
    await this.fill(values);
    await this.button('Save').click();
    await expect(this.dialog).toBeHidden();
  }

  /** Reads the link or key that is shown once, and closes its dialog. */
  async secret(label: 'Link' | 'Key'): Promise<string> {
    const secret = await this.page.getByLabel(label, { exact: true }).inputValue();
    await this.button('Done').click();
    return secret;
  }

  /** From the list of people. Resolves to the link. */
  async invite(Name: string, Email: string, role: string): Promise<string> {
    await this.button('Invite').click();
    await this.fill({ Name, Email });
    await this.field('Role').selectOption(role);
    await this.button('Make the link').click();
    return this.secret('Link');
  }
}
