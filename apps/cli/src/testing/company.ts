import type { Client } from '@ullage/contract/client';
import type { Change, Load, LoadDraft, Status } from '@ullage/contract/loads';
import type { Product, Tank } from '@ullage/contract/records';
import type { KeyedDraft } from '@ullage/contract/runs';
import { addDays, dateIn } from '@ullage/dispatch/time';
import type { Organization, Stack } from './stack.ts';

/** A date at the test company, some days from today. */
export const dayAhead = (days: number): string => addDays(dateIn(Date.now(), 'America/Chicago'), days);

export async function createLoad(client: Client, load: LoadDraft): Promise<Load> {
  const { confirm_token = '', errors } = await client.validateLoad({ load });
  if (errors[0]) throw new Error(errors[0].message);
  return client.createLoad({ load, confirm_token, acknowledge_warnings: true });
}

/** Takes the draft of an order or a review item through the gate, under its key. */
export async function confirmDraft(client: Client, { load, idempotency_key }: KeyedDraft): Promise<Load> {
  const sent = { load: load as LoadDraft, idempotency_key };
  const { confirm_token = '' } = await client.validateLoad(sent);
  return client.createLoad({ ...sent, confirm_token, acknowledge_warnings: true });
}

export async function changeLoad(client: Client, id: string, change: Change): Promise<Load> {
  const { confirm_token = '', errors } = await client.previewChange({ id, change });
  if (errors[0]) throw new Error(errors[0].message);
  return client.executeChange({ id, change, confirm_token, acknowledge_warnings: true });
}

export async function moveLoad(client: Client, load: Load, ...steps: Status[]): Promise<Load> {
  let moved = load;
  for (const to of steps) moved = await changeLoad(client, load.id, { action: 'transition', to });
  return moved;
}

/** One site with a regular and a diesel tank, and a crew. Its `draft` is a load with no warnings. */
export async function addCompany({ admin }: Pick<Organization, 'admin'>) {
  const products = (await admin.listProducts({})).items;
  const product = (name: string) => products.find((other) => other.name === name) as Product;
  const site = await admin.createSite({ name: 'Maple Street Market', code: '0042', region: 'North' });
  const tank = (code: string, name: string) =>
    admin.createTank({ site_id: site.id, code, product_id: product(name).id, capacity: 10_000 });
  const [regular, diesel] = [await tank('1', 'Regular 87'), await tank('2', 'ULSD')];
  const terminal = await admin.createTerminal({ name: 'Riverside Terminal' });
  const driver = await admin.createDriver({ name: 'Luis Peña' });
  const trailer = await admin.createTrailer({ code: 'TR-01', compartments: [3000, 2000, 1500, 2700] });
  const crew = { terminal_id: terminal.id, driver_id: driver.id, trailer_id: trailer.id };

  type Order = Partial<LoadDraft> & { days?: number; quantity?: number; into?: Tank };
  const draft = ({ days = 5, quantity = 5000, into = regular, ...rest }: Order = {}): LoadDraft => ({
    assignments: [
      {
        site_id: into.site_id,
        window_start: `${dayAhead(days)}T06:00`,
        window_end: `${dayAhead(days)}T12:00`,
        line_items: [{ tank_id: into.id, product_id: into.product_id, quantity }],
      },
    ],
    ...rest,
  });
  return { product, site, regular, diesel, terminal, driver, trailer, crew, draft };
}

/** A new organization with that company in it. */
export async function newCarrier(stack: Stack) {
  const organization = await stack.organization();
  return { ...organization, ...(await addCompany(organization)) };
}
