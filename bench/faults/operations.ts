import { UllageError } from '@ullage/contract/errors';
import type { Change, Load, LoadDraft } from '@ullage/contract/loads';
import type { Tank } from '@ullage/contract/records';
import { draftOf } from '@ullage/dispatch/life-cycle';
import type { Company } from '../frame/company.ts';
import { below, oneOf } from '../frame/random.ts';
import { answerOf, persist, surely, until, type Writer, write } from './writer.ts';

/** What all the clients work on. They keep to a few tanks and the latest loads, so that they collide. */
export interface Yard {
  company: Company;
  recent: string[];
  /** The day being planned, or some days after it. */
  day(later?: number): string;
}

export type Operation = (writer: Writer, yard: Yard) => Promise<unknown>;

function pick({ random }: Writer, { company }: Yard) {
  const site = oneOf(random, company.sites);
  const tank = site.tanks[0] as Tank;
  return { site, tank, quantity: oneOf(random, [400, 1500, 2000, 2500, 3000]) };
}

function newDraft(writer: Writer, yard: Yard): LoadDraft {
  const { site, tank, quantity } = pick(writer, yard);
  const { driver, trailer } = oneOf(writer.random, yard.company.crews);
  const window = { window_start: `${yard.day()}T06:00`, window_end: `${yard.day()}T18:00` };
  return {
    reference: writer.tag,
    terminal_id: yard.company.terminal.id,
    driver_id: driver.id,
    trailer_id: trailer.id,
    assignments: [
      {
        site_id: site.id,
        ...window,
        line_items: [{ tank_id: tank.id, product_id: tank.product_id, quantity }],
      },
    ],
  };
}

async function create(writer: Writer, { recent }: Yard, load: LoadDraft, key = writer.tag): Promise<void> {
  const { api } = writer;
  const sent = { load, idempotency_key: key };
  const created = await write(writer, {
    key,
    draft: load,
    repeats: true,
    check: () => api.validateLoad(sent),
    send: (confirmed) => api.createLoad({ ...sent, ...confirmed }),
  });
  if (created && recent.push(created.id) > 12) recent.shift();
}

const changing =
  (changeOf: (load: Load, writer: Writer, yard: Yard) => Change): Operation =>
  async (writer, yard) => {
    const { api, tag, random } = writer;
    const id = oneOf(random, yard.recent);
    if (!id) return;
    const change = changeOf(await surely(() => api.getLoad({ id })), writer, yard);
    const sent = { id, change, idempotency_key: tag };
    await write(writer, {
      key: tag,
      draft: change.action === 'edit' ? change.load : undefined,
      repeats: false,
      check: () => api.previewChange(sent),
      send: (confirmed) => api.executeChange({ ...sent, ...confirmed }),
    });
  };

const edit = changing((load, writer, yard) => ({
  action: 'edit',
  version: load.version,
  load: { ...draftOf(load), notes: writer.tag, assignments: newDraft(writer, yard).assignments },
}));

const move = changing(({ allowed_transitions }, { random }) => ({
  action: 'transition',
  to: oneOf(random, allowed_transitions) ?? 'planned',
  reason: 'Plans changed',
}));

/** A few sheets are long enough to be written in several commits. Each is sent until it has an answer. */
const importSheet: Operation = async (writer, yard) => {
  const { api, tag, random, ledger } = writer;
  const rows = Array.from({ length: random() < 0.02 ? 300 : 2 + below(random, 6) }, (_, row) => {
    const { site, tank, quantity } = pick(writer, yard);
    return [`${tag}/${row}`, site.code, tank.code, quantity, yard.day(row >> 2)];
  });
  const text = ['Reference,Site,Tank,Gallons,Date', ...rows].join('\n');
  const loads = (await surely(() => api.readImport({ text }))).items.map(({ load }) => load as LoadDraft);
  const sent = { loads, idempotency_key: tag };
  const accepted = loads.map((): string[] => []);
  const { created } = await until(`importing ${tag}`, async () => {
    const { confirm_token, results } = await surely(() => api.validateLoads(sent));
    for (const { index, warnings } of results) accepted[index]?.push(...warnings.map(({ rule }) => rule));
    const answer = await answerOf(api.createLoads({ ...sent, confirm_token, acknowledge_warnings: true }));
    return answer instanceof UllageError ? undefined : answer;
  });
  for (const [index, draft] of loads.entries()) {
    const id = created.find((item) => item.index === index)?.id;
    const written = id ? { id, version: 1 } : undefined;
    ledger.writes.push({
      tag,
      reference: draft.reference ?? '',
      written,
      draft,
      accepted: accepted[index] ?? [],
    });
  }
};

/** A message is sent until it has been read, and its draft is confirmed. */
const takeOrder: Operation = async (writer, yard) => {
  const { api, tag } = writer;
  const { site, quantity } = pick(writer, yard);
  const payload = { text: `${quantity} gal regular to ${site.name} tomorrow`, sender: `${tag}@example.com` };
  const id = await until(`reading ${tag}`, async () => {
    const { execution } = await surely(() => api.startRun({ payload, metadata: { tag } }));
    return execution.status === 'completed' ? execution.id : undefined;
  });
  const { drafts } = await surely(() => api.getOrder({ id }));
  await create(writer, yard, newDraft(writer, yard), drafts[0]?.idempotency_key);
};

/** Two supervisors decide one item at once. */
const review: Operation = async ({ api, tag, ledger }) => {
  const { id } = await surely(() =>
    api.postReview({ result: { execution: { id: tag, status: 'needs_review' } } }),
  );
  const told = { accepted: [] as string[], refused: [] as string[] };
  ledger.decisions.set(id, told);
  async function decide(reason: string): Promise<void> {
    let attempts = 0;
    const answer = await persist(() => {
      attempts++;
      return api.dismissReview({ id, reason });
    });
    if (!(answer instanceof UllageError)) told.accepted.push(reason);
    // After a doubt, a refusal may be that of one's own decision.
    else if (attempts === 1) told.refused.push(reason);
  }
  await Promise.all(['Ordered by phone', 'Not an order'].map(decide));
};

const createLoad: Operation = (writer, yard) => create(writer, yard, newDraft(writer, yard));

/** Each as often as it should be drawn. */
export const operations: Operation[] = [
  ...Array(5).fill(createLoad),
  ...Array(4).fill(edit),
  ...Array(8).fill(move),
  importSheet,
  takeOrder,
  review,
];
