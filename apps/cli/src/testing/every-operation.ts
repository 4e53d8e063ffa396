import { requestFor } from '@ullage/contract/client';
import { type Input, type OperationName, operations } from '@ullage/contract/operations';
import { createLoad, newCarrier } from './company.ts';
import type { Stack } from './stack.ts';

/** The type checker asks for each operation that cannot be called with nothing. */
type Inputs = { [Name in OperationName]?: Input<Name> } & {
  [Name in OperationName as Record<string, never> extends Input<Name> ? never : Name]: Input<Name>;
};

/** An organization that has one of everything, and a sound input for each operation that takes any. */
export async function furnish(stack: Stack) {
  const { admin, keys, site, regular, terminal, driver, trailer, crew, draft } = await newCarrier(stack);
  const tractor = await admin.createTractor({ code: 'C-1' });
  const newReading = { tank_id: regular.id, volume: 1000, read_at: new Date().toISOString() };
  const reading = await admin.createReading(newReading);
  const load = draft({ ...crew, tractor_id: tractor.id });
  const { id } = await createLoad(admin, load);
  const { person } = await admin.invitePerson({ name: 'Dana', email: `${id}@example.com`, role: 'viewer' });
  const key = await admin.createKey({ name: 'Billing', role: 'viewer' });
  const { product_id } = regular;
  const change = { action: 'edit', version: 1, load } as const;
  const columns = [{ header: 'Rig', field: 'code' }];
  const unconfirmed = { confirm_token: 'none', acknowledge_warnings: true };
  const runOf = async (text: string) => ({ id: (await admin.startRun({ payload: { text } })).execution.id });
  const order = await runOf('5000 gal regular to Maple Street Market tomorrow');
  const review = await runOf('5000 gal regular tomorrow');

  const password = 'gravel lantern orchard nine';

  const inputs: Inputs = {
    signIn: { email: person.email, password },
    signInToDemo: { role: 'admin' },
    setUp: {
      token: 'none',
      organization: 'Other',
      timezone: 'UTC',
      name: 'Ana',
      email: person.email,
      password,
    },
    acceptInvitation: { token: 'none', password },
    changePassword: { current_password: password, password },
    updateOrganization: { timezone: 'America/Chicago', thresholds: { tolerance_pct: 0.5 } },
    decline: { confirm_token: 'none', feedback: 'Too early' },
    getOperation: { key: 'a-key' },
    listLoads: { status: 'planned', q: 'maple', limit: 5, from: '2027-01-01T00:00:00Z', day: '2027-01-01' },
    exportLoads: { status: 'planned', format: 'xlsx' },
    invitePerson: { name: 'Ana', email: `ana.${id}@example.com`, role: 'viewer' },
    updatePerson: { id: person.id, name: 'Dana Okafor', role: 'dispatcher', disabled: false },
    resetPassword: { id: person.id },
    createKey: { name: 'Telemetry', role: 'dispatcher' },
    revokeKey: { id: key.id },
    getTripSheet: { id },
    listAcknowledgedWarnings: { rule: 'window_short', from: '2027-01-01T00:00:00Z' },
    getProduct: { id: product_id },
    createProduct: { name: 'B20', family: 'diesel', lb_per_gal: 7.2 },
    updateProduct: { id: product_id, aliases: ['reg'] },
    getTerminal: { id: terminal.id },
    createTerminal: { name: 'Lakeside', product_ids: [product_id] },
    updateTerminal: { id: terminal.id, product_ids: [product_id] },
    getSite: { id: site.id },
    createSite: { name: 'Oak', allowed_trailer_ids: [trailer.id] },
    updateSite: { id: site.id, allowed_trailer_ids: [trailer.id] },
    listTanks: { site_id: site.id },
    getTank: { id: regular.id },
    createTank: { site_id: site.id, code: '9', product_id, capacity: 8000 },
    updateTank: { id: regular.id, site_id: site.id, product_id },
    getDriver: { id: driver.id },
    createDriver: { name: 'Ana', terminal_ids: [terminal.id] },
    updateDriver: { id: driver.id, terminal_ids: [terminal.id] },
    getTractor: { id: tractor.id },
    createTractor: { code: 'C-2' },
    updateTractor: { id: tractor.id, tare_lb: 17_000 },
    getTrailer: { id: trailer.id },
    createTrailer: { code: 'TR-02', compartments: [9000] },
    updateTrailer: { id: trailer.id, metered: true },
    listReadings: { tank_id: regular.id },
    getReading: { id: reading.id },
    createReading: newReading,
    updateReading: { id: reading.id, tank_id: regular.id },
    getBuildContext: { site: site.id },
    rankDrivers: { id },
    listRisks: { day: load.assignments[0]?.window_start.slice(0, 10) ?? '' },
    getLastLoad: { id: site.id },
    listForecasts: { site_id: site.id },
    getForecast: { id: regular.id },
    listSuggestions: { hours: 48 },
    fillTruck: { load, load_id: id },
    getLoad: { id },
    listLoadHistory: { id },
    validateLoad: { load },
    createLoad: { load, ...unconfirmed },
    validateLoads: { loads: [load] },
    createLoads: { loads: [load], ...unconfirmed },
    readImport: { text: 'Site,Tank,Gallons,Date\n0042,1,900,2031-01-06' },
    importRecords: { kind: 'tractors', table: { columns, rows: [{ row: 2, cells: ['C-3'] }] } },
    rememberColumns: { kind: 'tractors', columns },
    getImportTemplate: { kind: 'loads' },
    exportChosenLoads: { ids: [id] },
    previewChange: { id, change },
    executeChange: { id, change, ...unconfirmed },
    previewChanges: { changes: [{ id, change }] },
    executeChanges: { changes: [{ id, change }], ...unconfirmed },
    startRun: { payload: { text: '2000 gal diesel to Maple Street Market tomorrow' } },
    startRunFromEmail: { file: btoa('Subject: Order\r\n\r\n3000 gal diesel tomorrow') },
    getRun: order,
    cancelRun: order,
    getOrder: order,
    dismissOrder: { ...order, reason: 'Cancelled by phone' },
    getReview: review,
    postReview: { result: { execution: { id: 'e-1', status: 'needs_review' } } },
    answerReview: { ...review, question_id: 'site', option_id: 'unsure' },
    resolveReview: { ...review, loads: [] },
    dismissReview: { ...review, reason: 'Not an order' },
    retryReview: review,
    reconcileReview: { ...review, outcome: 'they_have_it' },
    listHandoffs: { id },
    updateConnections: { reader: null, endpoint: null },
  };
  return { keys, inputs };
}

/** Calls an operation as a script would: a gated one goes with the token of its check, if that gives one. */
export async function attempt(
  url: string,
  key: string,
  name: OperationName,
  input: object,
): Promise<{ status: number; text: string }> {
  const { checkedBy } = operations[name];
  const { confirm_token: given, acknowledge_warnings: _, ...payload } = input as Record<string, unknown>;
  const checked = checkedBy && (await attempt(url, key, checkedBy as OperationName, payload));
  const confirm_token: unknown = (checked && JSON.parse(checked.text).confirm_token) || given;
  const { path, ...request } = requestFor(name, { ...input, confirm_token });
  const reply = await fetch(url + path, {
    ...request,
    headers: { 'x-api-key': key, 'content-type': 'application/json' },
  });
  return { status: reply.status, text: await reply.text() };
}

type Path = (string | number)[];

/** Every place in an input, with what it holds. */
export function placesIn(value: unknown, path: Path = []): [Path, unknown][] {
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return parts.flatMap(
    ([key, part]) => [[[...path, key], part], ...placesIn(part, [...path, key])] as [Path, unknown][],
  );
}

export function withValue(input: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = structuredClone(input) as Record<string, unknown>;
  return Object.assign(copy, { [key]: withValue(copy[key], rest, value) });
}
