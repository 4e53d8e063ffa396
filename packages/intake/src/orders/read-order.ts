import type { Answers, OrderReading, ReceivedMessage } from '@ullage/contract/runs';
import type { Catalog } from '@ullage/dispatch/catalog';
import { dateIn } from '@ullage/dispatch/time';
import type { Context } from './decide/context.ts';
import { decideGallons } from './decide/gallons.ts';
import { decideRest, findOrder, isNewOrder } from './decide/order.ts';
import { Questions } from './decide/questions.ts';
import { decideSite, strangeName } from './decide/site.ts';
import { decideTank } from './decide/tank.ts';
import { decideWindow } from './decide/window.ts';
import { draftsOf, type Stop } from './drafts.ts';
import type { Line, Pairing } from './pair/line.ts';
import { pair } from './pair/pair.ts';
import { common, distinct, groupsOf, type Mark, only } from './scan/marks.ts';
import { nameIndex } from './scan/name-index.ts';
import { scan } from './scan/scan.ts';
import { type Sifted, sift } from './sift/sift.ts';

export type { ReceivedMessage };

/** Pairing compares marks with one another, so this bound keeps the time linear in the message. */
const MOST_PARTS = 300;

const partsOf = (marks: Mark[]) => only(marks, 'site', 'product', 'tank', 'gallons', 'day', 'time');

function decideDrops(lines: Line[], site: Stop['site'], context: Context, alone: boolean): Stop['drops'] {
  // A figure with no product of its own beside one that has is a second figure for the same drop.
  const [named] = lines.filter(({ cargo }) => cargo.length > 0);
  const cargoOf = (line: Line) => (named && line.cargo.length === 0 ? named.cargo : line.cargo);
  const tanks = lines.map((line) => ({
    line,
    tank: site ? decideTank(cargoOf(line), site, context, alone) : context.questions.skip('tank'),
  }));
  const drops = groupsOf(tanks, (drop) => drop.tank ?? drop);
  return tanks.flatMap((first) => {
    const same = drops.find((drop) => drop[0] === first);
    if (!same) return context.questions.skip('gallons') ?? [];
    const figures = same.flatMap(({ line }) => line.gallons);
    const gallons = decideGallons(figures, first.tank, context);
    const [product, other] = common(only(first.line.cargo, 'product').map(({ products }) => products));
    return { tank: first.tank, product_id: first.tank || other ? undefined : product?.id, gallons };
  });
}

function decideStops(lines: Line[], context: Context): Stop[] {
  const { catalog, message } = context;
  const nameOf = ({ sites }: Line) =>
    sites[0]?.sites.length === 1 && distinct(sites.flatMap((mark) => mark.sites)).length === 1
      ? sites[0].sites[0]
      : sites;
  return groupsOf(lines, nameOf).flatMap((atSite) => {
    const site = decideSite(distinct(atSite.flatMap(({ sites }) => sites)), context);
    const zone = site?.timezone ?? catalog.organization.timezone;
    const today = dateIn(Date.parse(message.received_at), catalog.organization.timezone);
    const whenOf = ({ days, times }: Line) =>
      `${distinct(days.flatMap(({ dates }) => dates(today))).sort()} ${distinct(times.map(({ from, to }) => `${from}-${to}`))}`;
    // Lines of one day are one stop, unless each has a time of its own.
    const dayOf = (line: Line) =>
      whenOf({ ...line, times: atSite.every(({ times }) => times.length > 0) ? line.times : [] });
    return groupsOf(atSite, dayOf).map((visit) => {
      const [days, times] = [
        distinct(visit.flatMap(({ days }) => days)),
        distinct(visit.flatMap(({ times }) => times)),
      ];
      const drops = decideDrops(visit, site, context, lines.length === 1);
      const marks = visit.flatMap(({ sites, gallons }) => [...sites, ...gallons]);
      return { site, drops, window: decideWindow({ days, times }, zone, context), marks };
    });
  });
}

/** Reads a message, leaving to `pairing` which words belong to which line and which are left over. */
export function readWith(
  pairing: (sifted: Sifted) => Pairing,
  message: ReceivedMessage,
  catalog: Catalog,
  answers: Answers,
): OrderReading {
  const index = nameIndex(catalog);
  const marks = scan(message.text, index);
  const sifted = sift(marks, message.text);
  const questions = new Questions(message.text, answers);
  const context = { message, catalog, index, sifted, questions };
  if (partsOf([...sifted.order, ...sifted.low, ...sifted.origin]).length > MOST_PARTS) {
    const reason = 'It names too many sites and figures for one order. Import it as a sheet.';
    questions.decide(
      { ...isNewOrder, accept: () => undefined },
      { values: [], issue: 'no_supported_answer', reason, marks: [] },
    );
    return { decisions: questions.decisions, loads: [] };
  }
  const { lines, loose, objection } = pairing(sifted);
  questions.decide(isNewOrder, findOrder(context, objection));
  const stops = decideStops(lines, context);
  const askedAsSite = lines.some(({ sites }) => sites.length === 0) ? strangeName(context) : [];
  decideRest(
    stops,
    loose.filter((mark) => !askedAsSite.includes(mark)),
    context,
  );
  return { decisions: questions.decisions, loads: draftsOf(stops, marks, sifted, message.text) };
}

/** The default reader. It needs no model, and leaves open whatever the words and the records do not settle. */
export const readOrder = (message: ReceivedMessage, catalog: Catalog, answers: Answers = {}): OrderReading =>
  readWith(
    ({ order, unread }) => {
      const { lines, loose } = pair(order, message.text);
      return { lines, loose: [...loose, ...unread] };
    },
    message,
    catalog,
    answers,
  );
