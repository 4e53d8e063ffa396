import { common, type Found, wordOf } from './marks.ts';
import { everydayNames } from './shorthand.ts';
import { hazardOf, isKnown, plainWords, topicOf } from './vocabulary.ts';

type Product = Extract<Found, { kind: 'product' }>;

/** "Red diesel" is one product. "Regular premium" stays two, which disagree. */
function asOneProduct(a: Product, b: Product): Product | undefined {
  const [narrow, wide] = a.generic ? [b, a] : [a, b];
  const shared = common([a.products, b.products]);
  const givesWay = wide.generic && narrow.products.every(({ family }) => family === wide.products[0]?.family);
  if (shared.length === 0 && !givesWay) return undefined;
  return { ...narrow, products: shared.length > 0 ? shared : narrow.products, start: a.start, end: b.end };
}

/** Settles the marks whose meaning depends on their neighbours. */
export function refine(found: Found[], text: string, message: string): Found[] {
  const touch = (a?: Found, b?: Found) => Boolean(a && b && /^[ -]?$/.test(text.slice(a.end, b.start)));
  const asWord = ({ start, end }: Found): Found => ({
    kind: 'word',
    word: text.slice(start, end),
    start,
    end,
  });
  const isCargo = (mark?: Found) => mark?.kind === 'product' || mark?.kind === 'tank';
  const isNamePart = (mark?: Found) => {
    const word = wordOf(mark);
    if (!mark || !/^\p{L}/u.test(word) || plainWords.has(word) || hazardOf(word)) return false;
    return !isKnown(word) || /^\p{Lu}\p{Ll}/u.test(message.slice(mark.start, mark.end));
  };

  function isProduct(mark: Found, at: number): boolean {
    const name = text.slice(mark.start, mark.end);
    const [previous, next] = [found[at - 1], found[at + 1]];
    if (!everydayNames.test(name)) return true;
    const followsGallons =
      touch(previous, mark) && (previous?.kind === 'gallons' || wordOf(previous) === 'of');
    if (name !== 'plus') {
      const word = touch(mark, next) ? wordOf(next) : '';
      return (
        followsGallons ||
        !(
          topicOf(word) ||
          /^(?:station|hours|customers|truck)$/.test(word) ||
          (name === 'regular' && /^(?:order|delivery)$/.test(word))
        )
      );
    }
    if (followsGallons) return !(isCargo(next) && touch(mark, next));
    const after = found[at + (wordOf(found[at + 2]) === 'of' ? 3 : 2)];
    return next?.kind === 'gallons' ? !isCargo(after) && wordOf(after) === '' : !touch(mark, next);
  }

  const refined: Found[] = [];
  let lastDay: Found | undefined;
  for (const [at, mark] of found.entries()) {
    const [previous, next] = [refined.at(-1), found[at + 1]];
    if (mark.kind === 'day') lastDay = mark;
    if (lastDay && next && wordOf(mark) === 'same' && wordOf(next) === 'day') {
      refined.push({ ...lastDay, start: mark.start, end: next.end });
    } else if (mark.kind === 'product') {
      const merged =
        previous?.kind === 'product' &&
        /^[ -]?\(?$/.test(text.slice(previous.end, mark.start)) &&
        asOneProduct(previous, mark);
      if (!isProduct(mark, at)) refined.push(asWord(mark));
      else if (merged) refined.splice(-1, 1, merged);
      else refined.push(mark);
    } else if (mark.kind === 'site' && mark.match !== 'whole') {
      // "Harbor Marina" is not Harbor Fuel Stop, and "the Maple Street entrance" is no site at all.
      const extendsBack = touch(previous, mark) && isNamePart(previous);
      const extendsOn = touch(mark, next) && isNamePart(next);
      if (/^(?:entrance|side|gate|exit|driveway)$/.test(wordOf(next)) || wordOf(previous) === 'off') {
        refined.push({ kind: 'idiom', topic: 'note', start: mark.start, end: mark.end });
      } else if (extendsBack || extendsOn) {
        const start = (extendsBack ? refined.pop() : mark)?.start ?? mark.start;
        refined.push({ ...mark, match: 'unsure', start, end: extendsOn && next ? next.end : mark.end });
      } else refined.push(mark);
    } else if (mark.start >= (previous?.end ?? 0)) refined.push(mark);
  }
  return refined;
}
