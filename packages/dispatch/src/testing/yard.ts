import { defaultThresholds, type Thresholds } from '@ullage/contract/accounts';
import type { Finding } from '@ullage/contract/findings';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import type { RecordInput, RecordKind } from '@ullage/contract/records';
import type { TankFacts } from '@ullage/contract/tanks';
import { emptyCatalog, withDefaults } from '../catalog.ts';
import { proposeLoad } from '../judge.ts';
import { type LoadContent, standing } from '../render.ts';
import { claimsOf, Schedule } from '../schedule.ts';
import { HOUR } from '../time.ts';
import { usualProducts } from '../usual-products.ts';

/** Midnight at the start of Tuesday 8 June 2027, in Chicago. */
const NOW = Date.parse('2027-06-08T00:00:00-05:00');

export const hour = (hours: number): string => new Date(NOW + Math.round(hours * HOUR)).toISOString();

/** One line to each of some tanks, in a window given in hours from now. */
export function stop(from: number, to: number, gallons: Record<string, number>, product = 'Regular 87') {
  const line_items = Object.entries(gallons).map(([tank_id, quantity]) => ({
    tank_id,
    product_id: product,
    quantity,
  }));
  return { site_id: 'maple', window_start: hour(from), window_end: hour(to), line_items };
}

/** A small company for the tests of rules, in which `draft()` is a load with no findings. Ids are plain words. */
export class Yard {
  readonly #catalog;
  readonly #schedule = new Schedule();
  #loads = 0;

  constructor(thresholds: Partial<Thresholds> = {}) {
    const settings = { timezone: 'America/Chicago', thresholds: { ...defaultThresholds, ...thresholds } };
    this.#catalog = emptyCatalog({ id: 'yard', name: 'Yard', version: 1, ...settings });
    for (const product of usualProducts) this.with('products', product.name, product);
    this.with('sites', 'maple', { name: 'Maple Street' }).with('terminals', 'river', { name: 'Riverside' });
    this.with('drivers', 'luis', { name: 'Luis' }).with('tractors', 'cab', { code: 'C-1' });
    this.with('trailers', 'barrel', { code: 'TR-1', compartments: [3000, 2000, 1500, 2700] });
    this.withTank('a').withTank('b').withTank('c');
  }

  with<Kind extends RecordKind>(kind: Kind, id: string, given: RecordInput<Kind>): this {
    const record = withDefaults(kind, { id, version: 1 }, given, 'America/Chicago');
    Object.assign(this.#catalog, { [kind]: new Map<string, unknown>(this.#catalog[kind]).set(id, record) });
    return this;
  }

  withTank(id: string, given: Partial<RecordInput<'tanks'>> = {}): this {
    return this.with('tanks', id, {
      site_id: 'maple',
      code: id,
      product_id: 'Regular 87',
      capacity: 10_000,
      ...given,
    });
  }

  withFacts(tank: string, facts: Partial<TankFacts>): this {
    const unknown = { reading: null, measured_usage: null, usual_quantity: null };
    this.#catalog.tankFacts.set(tank, { ...unknown, ...facts });
    return this;
  }

  withLevel(volume: number, at = 0): this {
    return this.withFacts('a', { reading: { volume, read_at: hour(at) } });
  }

  withLoad(draft: Partial<LoadDraft>, stored: Partial<Load> = {}): this {
    const content = this.judge(draft).content as LoadContent;
    const identity = { id: `load ${++this.#loads}`, number: `L-${this.#loads}`, version: 1 };
    this.#schedule.add(claimsOf({ ...identity, ...standing('planned', 'Dana', NOW), ...content, ...stored }));
    return this;
  }

  /** What planning starts from. It adds to the schedule. */
  get ground() {
    return { catalog: this.#catalog, schedule: this.#schedule, now: NOW };
  }

  judge(draft: Partial<LoadDraft> = {}) {
    const whole = { assignments: [stop(6, 12, { a: 5000 })], ...draft };
    const { needs, judge } = proposeLoad(whole, this.#catalog, NOW);
    // As in the backend, a judgement sees only the claims that it said it needed.
    const claims = needs.flatMap((need) => this.#schedule.trips(need.resource, need));
    return judge(new Schedule([...new Set(claims)]));
  }

  findings(draft?: Partial<LoadDraft>): Finding[] {
    const { errors, warnings } = this.judge(draft);
    return [...errors, ...warnings];
  }

  rules(draft?: Partial<LoadDraft>): string[] {
    return this.findings(draft).map(({ rule }) => rule);
  }
}
