import { common, distinct, type Mark, only } from '../scan/marks.ts';
import { bySite, type Visit } from './by-site.ts';
import { isEach, type Line, type Pairing } from './line.ts';
import { share } from './share.ts';
import { giveDays, giveTimes } from './when.ts';

/** A total that is the sum of the other figures, and a figure that is said again in brackets. */
function restatedFigures(marks: Mark[], text: string): Mark[] {
  const parts = only(marks, 'site', 'day', 'product', 'tank', 'gallons');
  const figures = only(marks, 'gallons');
  const sum = figures.reduce((all, { gallons }) => all + gallons, 0);
  return parts.filter((mark, at) => {
    const next = parts[at + 1];
    if (mark.kind !== 'gallons') return false;
    if (next?.kind === 'gallons' && next.gallons === mark.gallons)
      return /^ ?\($/.test(text.slice(mark.end, next.start));
    const heads = mark === figures[0] && next?.kind === 'gallons' && parts[at - 1]?.kind !== 'product';
    return (mark.total || heads) && figures.length > 2 && mark.gallons * 2 === sum;
  });
}

/** The products of a subject or an opening sentence, where each line goes on to name its own. */
function announcedProducts(marks: Mark[]): Mark[] {
  const figures = only(marks, 'gallons');
  const products = only(marks, 'product');
  const inLines = products.filter((product) => figures.some(({ sentence }) => sentence === product.sentence));
  if (!figures.every((figure) => inLines.some(({ sentence }) => sentence === figure.sentence))) return [];
  return products.filter(
    (mark) =>
      mark.sentence < (figures[0]?.sentence ?? 0) &&
      inLines.some((other) => common([mark.products, other.products]).length > 0),
  );
}

function linesAt({ sites, items }: Visit, marks: Mark[]): Line[] {
  const figures = only(items, 'gallons');
  const cargo = only(items, 'product', 'tank');
  const products = only(cargo, 'product');
  const line = (gallons: Line['gallons'], cargo: Line['cargo']): Line => ({
    sites,
    gallons,
    cargo,
    days: [],
    times: [],
  });
  const shares = figures.length > 0 ? share(figures, cargo) : undefined;
  if (!shares) return [line(figures, cargo)];
  // In "regular: tank 1 4000, tank 2 4500" the product heads both lines. It does not head a new request.
  const heading = products.length === 1 && products[0] === items[0] ? products : [];
  const words = only(marks, 'word');
  const isNewRequest = ({ sentence, clause, start }: Mark) =>
    sentence !== figures[0]?.sentence && words.some((word) => word.clause === clause && word.start < start);

  return figures.flatMap((figure, at) => {
    const own = shares[at] ?? [];
    const tanks = only(own, 'tank');
    if (words.some((word) => word.sentence === figure.sentence && isEach(word))) {
      if (tanks.length > 1) return tanks.map((tank) => line([figure], [tank, ...only(own, 'product')]));
      if (tanks.length === 0 && own.length > 1) return own.map((product) => line([figure], [product]));
    }
    const headed = own.length === 0 ? !isNewRequest(figure) : items[1]?.kind === 'tank';
    return line([figure], headed ? distinct([...heading, ...own]) : own);
  });
}

/** Sorts the marks of an order into lines, by where they stand. */
export function pair(order: Mark[], text: string): Pairing {
  const restated = new Set([...restatedFigures(order, text), ...announcedProducts(order)]);
  const marks = order.filter((mark) => !restated.has(mark));
  const visits = bySite(marks);
  const lines = visits.flatMap((visit) => linesAt(visit, marks));
  giveDays(lines, marks);
  giveTimes(lines, marks);
  const figures = only(marks, 'gallons');
  const loose = [
    ...visits.flatMap(({ sites, doubtful }) => (doubtful ? sites : [])),
    ...figures.filter(({ total }) => total && lines.length > 1),
    ...(lines.length > figures.length ? [] : marks.filter(isEach)),
  ];
  return { lines, loose };
}
