import type { Client } from '@ullage/contract/client';
import type { Change, Load, LoadDraft, Status } from '@ullage/contract/loads';
import type { RecordInput, Site, Tank } from '@ullage/contract/records';
import type { RunResult } from '@ullage/contract/runs';
import { ZONE } from './company.ts';

/** The company's date, some days from now. */
export const day = (fromToday = 0): string =>
  new Date(Date.now() + fromToday * 86_400_000).toLocaleDateString('en-CA', { timeZone: ZONE });

type TankSpec = Partial<RecordInput<'tanks'>> & {
  product?: string;
  /** The gallons in it now. Null for a tank that has never been read. */
  level?: number | null;
};

export type SiteWithTanks = Site & { tanks: [Tank, ...Tank[]] };

type LoadSpec = Partial<LoadDraft> & {
  /** For the site's tanks, in order. */
  gallons?: number[];
  day?: string;
  hours?: [from: string, to: string];
};

/** Makes test data through the public API. Each default gives a load that raises no warning. */
export class Builders {
  constructor(private readonly api: Client) {}

  /** By default two tanks of 10,000 gallons, each with 7,000 of room: 1 holds Regular 87, and 2 holds ULSD. */
  async site(
    name = 'Maple Street',
    {
      tanks = [{}, { product: 'ULSD' }],
      ...fields
    }: Partial<RecordInput<'sites'>> & { tanks?: TankSpec[] } = {},
  ): Promise<SiteWithTanks> {
    const [site, products] = await Promise.all([
      this.api.createSite({ name, ...fields }),
      this.api.listProducts({}),
    ]);
    const made = tanks.map(async ({ product = 'Regular 87', level = 2000, ...given }, index) => {
      const product_id = products.items.find(({ name }) => name === product)?.id ?? product;
      const usual = { site_id: site.id, code: String(index + 1), product_id, capacity: 10_000 };
      const tank = await this.api.createTank({ ...usual, ...given });
      const read_at = new Date(Date.now() - 60_000).toISOString();
      if (level !== null) await this.api.createReading({ tank_id: tank.id, volume: level, read_at });
      return tank;
    });
    return { ...site, tanks: (await Promise.all(made)) as SiteWithTanks['tanks'] };
  }

  /** What a load needs to be dispatched. Spread it into a load. */
  async crew(
    driver = 'Rosa Vance',
    trailer = 'T-1',
  ): Promise<Record<'terminal_id' | 'driver_id' | 'trailer_id', string>> {
    const { items } = await this.api.listTerminals({});
    return {
      terminal_id: (items[0] ?? (await this.api.createTerminal({ name: 'River Rack' }))).id,
      driver_id: (await this.api.createDriver({ name: driver })).id,
      trailer_id: (await this.api.createTrailer({ code: trailer, compartments: [3000, 2500, 2000, 1500] }))
        .id,
    };
  }

  /** By default 3,000 gallons into the site's first tank, tomorrow morning. */
  draft(site: SiteWithTanks, spec: LoadSpec = {}): LoadDraft {
    const { gallons = [3000], day: date = day(1), hours = ['06:00', '12:00'], ...fields } = spec;
    const line_items = site.tanks
      .map(({ id, product_id }, index) => ({ tank_id: id, product_id, quantity: gallons[index] ?? 0 }))
      .filter(({ quantity }) => quantity > 0);
    const window = { window_start: `${date}T${hours[0]}`, window_end: `${date}T${hours[1]}` };
    return { assignments: [{ site_id: site.id, ...window, line_items }], ...fields };
  }

  /** Creates the `draft`, accepting any warning. */
  async load(site: SiteWithTanks, spec?: LoadSpec): Promise<Load> {
    const load = this.draft(site, spec);
    return this.api.createLoad({ load, ...confirmation(await this.api.validateLoad({ load })) });
  }

  /** Someone else changes the load. */
  async change({ id }: Load, change: Change): Promise<Load> {
    return this.api.executeChange({
      id,
      change,
      ...confirmation(await this.api.previewChange({ id, change })),
    });
  }

  /** Someone else takes the load through these statuses. */
  async move(load: Load, ...statuses: Status[]): Promise<Load> {
    let moved = load;
    for (const to of statuses) moved = await this.change(load, { action: 'transition', to });
    return moved;
  }

  /** A customer's message is read. */
  message(text: string, sender?: string): Promise<RunResult> {
    return this.api.startRun({ payload: { text, sender } });
  }

  /** The gallons of every line of every load, in rising order. */
  async gallons(): Promise<number[]> {
    const lines = (await this.loads())
      .flatMap(({ assignments }) => assignments)
      .flatMap(({ line_items }) => line_items);
    return lines.map(({ quantity }) => quantity).sort((a, b) => a - b);
  }

  /** Every load that the company has, to check what was really written. */
  async loads(): Promise<Load[]> {
    return (await this.api.listLoads({ limit: 2000 })).items;
  }
}

function confirmation({ confirm_token, errors }: { confirm_token?: string; errors: { message: string }[] }) {
  if (!confirm_token)
    throw new Error(`The test's data was refused: ${errors.map(({ message }) => message).join(' ')}`);
  return { confirm_token, acknowledge_warnings: true };
}
