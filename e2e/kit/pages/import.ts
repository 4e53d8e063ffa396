import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { ImportKind } from '@ullage/contract/imports';

/** `/import`: a sheet on its way in. */
export class ImportPage {
  /** The sheet's rows, before and after they are sent. */
  readonly grid: Locator;
  readonly warnings: Locator;

  constructor(private readonly page: Page) {
    this.grid = page.getByRole('table', { name: /^(Rows|Results)$/ });
    this.warnings = page.getByRole('region', { name: 'Warnings' });
  }

  async open(kind: ImportKind = 'loads'): Promise<void> {
    await this.page.goto(`/import?kind=${kind}`);
    await expect(this.page.getByRole('button', { name: 'Choose a file' })).toBeVisible();
  }

  async choose(content: string | Buffer, name = 'orders.csv'): Promise<void> {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    await this.page.getByLabel('Sheet file').setInputFiles(file);
  }

  async paste(cells: string): Promise<void> {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), cells);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** By its header and the sheet's own row number. */
  cell(header: string, row: number): Locator {
    return this.grid.getByRole('textbox', { name: `${header}, row ${row}`, exact: true });
  }

  /** Presses a button once the check has settled on that wording, such as "Import 5 loads". */
  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole('button', { name }).first().click();
  }

  expectSummary(text: string): Promise<void> {
    return expect(this.page.getByText(text, { exact: true })).toBeVisible();
  }

  /** What a button downloads. */
  async download(name: string): Promise<Buffer> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFile(await file.path());
  }
}
