import type { Locator, Page } from '@playwright/test';
import type { Load } from '@ullage/contract/loads';

/** `/?view=timeline`, the day by driver. */
export class TimelinePage {
  readonly unassigned: Locator;
  /** What the rules say of the place where a load is held. */
  readonly verdict: Locator;

  constructor(private readonly page: Page) {
    this.unassigned = page.getByRole('region', { name: 'Unassigned' });
    this.verdict = page.getByRole('status', { name: 'What the rules say' });
  }

  async open(day: string): Promise<void> {
    await this.page.goto(`/?view=timeline&day=${day}`);
  }

  lane(driver: string): Locator {
    return this.page.getByRole('region', { name: 'Timeline' }).getByRole('group', { name: driver });
  }

  bar({ number }: Pick<Load, 'number'>, within: Locator): Locator {
    return within.getByRole('link', { name: number });
  }

  async pickUp(bar: Locator): Promise<void> {
    await bar.hover({ position: { x: 2, y: 12 } });
    await this.page.mouse.down();
  }

  /** Holds what was picked up over a driver's lane at an hour or, without one, over their name. */
  async holdOver(driver: string, hour?: string): Promise<void> {
    const name = this.lane(driver).getByText(driver);
    const column = hour ? this.page.getByText(hour, { exact: true }).first() : name;
    const [across, down] = [await column.boundingBox(), await name.boundingBox()];
    if (!across || !down) throw new Error(`${driver}'s lane is not on the screen.`);
    await this.page.mouse.move(across.x + across.width / 2, down.y + down.height / 2, { steps: 3 });
  }

  drop(): Promise<void> {
    return this.page.mouse.up();
  }
}
