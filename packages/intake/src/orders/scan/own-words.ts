import { fold } from '@ullage/dispatch/words';

const blank = (text: string) => text.replace(/[^\n]/g, ' ');

function plainCharacter(character: string): string {
  if (/[\s¦]/.test(character)) return ' ';
  if (/[\p{Pd}−]/u.test(character)) return '-';
  if (/[‘’`´\p{M}\p{Cf}]/u.test(character)) return "'";
  const folded = fold(character);
  return folded.length === 1 ? folded : character;
}

/** Lower case without accents, and exactly as long as the text, so that positions in it hold for both. */
export const flatten = (text: string): string =>
  text.replace(/[^\n -~]|`/g, plainCharacter).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

const attribution = /^ {0,9}on [^\n]{5,200}(?:\n[^\n]{0,100})?wrote: {0,9}$/gm;
const earlierMessage =
  /^ {0,9}-{2,20} ?original message|^ {0,9}from:[^\n]{1,200}\n {0,9}(?:sent|date):[^\n]{1,200}\n {0,9}(?:to|subject):/gm;
const forwarded = /forwarded message/;
const passedOver = [
  // The banner that a mail server puts on every message from outside.
  /(?:(?:caution|warning|external(?: e-?mail)?): )?this (?:e-?mail|message) (?:originated|came|was sent) from outside(?: of)? (?:the|your|our) (?:organi[sz]ation|company)/g,
  /\bdo\snot\sclick\s(?:on\s)?(?:any\s)?links\sor\sopen\s(?:any\s)?attachments\sunless\syou\s[a-z\s]{1,80}\b(?:safe|sender)\b/g,
  /(?:please )?(?:consider|think of) the environment before printing[a-z -]{0,30}/g,
  /^ {0,9}>.*/gm,
  /^ {0,9}(?:from|to|cc|reply-to):[^\n@]{0,100}@.*/gm,
  /\b(?:sent (?:from|via|with|using) (?:my )?|get outlook for )(?:[a-z-]{1,12} ){0,3}(?:i(?:phone|pad|os)|android|galaxy|samsung|mobile|(?:smart)?phone|outlook|mail|device|tablet|blackberry|pixel|windows)\b(?: (?:smartphone|device|phone))?/g,
  /^ {0,9}(?:confidential(?:ity)?(?: notice)?:|disclaimer:|(?:notice: )?(?:this|the information (?:contained )?in this) (?:e-?mail|message|communication)[^\n.]{0,120}(?:confidential|privileged|intended (?:only|solely|for))).*/gm,
];

/** The flattened message with all that its sender did not write for it blanked: quoted replies and footers. */
export function ownWords(message: string): string {
  let text = flatten(message);
  const firstWord = text.search(/\S/);
  const lastQuote = text.lastIndexOf('\n>');
  // Where the earlier message is not marked line by line, all that follows its heading belongs to it.
  const headings = [
    ...[...text.matchAll(attribution)].filter(({ index }) => index > lastQuote),
    ...[...text.matchAll(earlierMessage)].filter(({ index }) => index > firstWord),
  ];
  if (!forwarded.test(text))
    text = text.slice(0, Math.min(text.length, ...headings.map(({ index }) => index)));
  for (const pattern of [attribution, ...passedOver]) text = text.replace(pattern, blank);
  // A mail program wraps long lines in mid-sentence.
  return text.replace(/\n(?=[a-z])(?<=[^\n]{60}[a-z0-9,] ?\n)/g, ' ');
}
