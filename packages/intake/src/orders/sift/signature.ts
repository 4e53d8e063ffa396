import { has, type Mark, only, textOf } from '../scan/marks.ts';
import { isKnown } from '../scan/vocabulary.ts';
import { isCapitalized, unknownIn } from './asides.ts';

const LONGEST_TITLE = 6;
const titles =
  /^(?:manager|mgr|office|owner|desk|supervisor|dept|lead|fleet|maintenance|store|purchasing|operations)$/;

const isSignOff = (mark: Mark) => mark.kind === 'idiom' && mark.topic === 'sign-off';
const before = ({ start }: Mark, text: string) => text.slice(Math.max(0, start - 3), start);
const followsDash = (mark: Mark, text: string) => /\s[-–—~] ?$/.test(before(mark, text));

/**
 * Tells the clauses of a signature: names, titles and firms, once the figures are over. It opens at a
 * sign-off, or at an unknown word after a dash or at the head of a sentence.
 */
export function signatureTest(marks: Mark[], text: string): (clause: Mark[]) => boolean {
  const tail = marks.slice(
    Math.max(
      0,
      marks.findLastIndex(({ kind }) => kind === 'gallons'),
    ),
  );
  const opening = tail.find((mark, at) => {
    const sentenceBegins = mark.sentence > (tail[at - 1] ?? mark).sentence;
    return isSignOff(mark) || (unknownIn([mark]).length > 0 && (sentenceBegins || followsDash(mark, text)));
  });
  const signOff = tail.find(isSignOff);

  return (clause) => {
    const [first] = clause;
    if (!first || !opening || first.start < opening.start) return false;
    if (has(clause, 'gallons', 'day', 'time', 'product', 'tank', 'count')) return false;
    const signedOff = signOff !== undefined && first.start >= signOff.start;
    const words = only(clause, 'word').filter(({ word }) => !/^(?:of|and|at|the)$/.test(word));
    const shouted = words.length > 2 && !/\p{Ll}/u.test(textOf(clause, text));
    if (
      shouted ||
      words.some(({ word }) => /^(?:also|plus|then|but|too)$/.test(word) || (/\d/.test(word) && !signedOff))
    )
      return false;
    const lowerCase = words.filter((mark) => !isCapitalized(mark, text) && !titles.test(mark.word));
    // A lone "Treated." says something of the fuel.
    if (words.length === 1 && !signedOff && /^.{4,}(?:ed|ing)$/.test(textOf(clause, text))) return false;
    if (lowerCase.length === 0) return words.length <= LONGEST_TITLE;
    const ownRow = before(first, text).endsWith('\n');
    if (
      signedOff &&
      ownRow &&
      words.length === 2 &&
      words.every(({ word }) => !isKnown(word) || titles.test(word))
    )
      return true;
    const lastRow = first === marks.at(-1) && ownRow && !/(?:ed|ing)$/.test(textOf(clause, text));
    return (
      (signedOff || lastRow || followsDash(first, text)) &&
      words.length === 1 &&
      unknownIn(words).length === 1
    );
  };
}
