import type { NameIndex } from './name-index.ts';
import { type Page, words } from './page.ts';

const small =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const digit = `(?:${small.slice(1, 10).join('|')})`;
const belowHundred = `(?:(?:${tens.join('|')})(?:(?:-| )${digit})?|${small.slice(1).toReversed().join('|')}|\\d{1,2})`;
const hundreds = `${belowHundred}(?:-|_)hundred(?: (?:and )?fifty)?`;
const spelled = `(?:${belowHundred}|a) thousand(?:,? (?:and )?${hundreds})?|${hundreds}`;
const written =
  '\\d{1,2}(?:\\.\\d{1,3})?_(?:k|thousand)|[1-9]\\d{0,2}(?:,\\d{3}){1,2}(?:\\.\\d)?|[12]?\\d \\d[05]0|[1-9]\\d{0,7}(?:\\.\\d)?';
const figure = `(?<!\\d[.,:])(${spelled}|${written})(?!\\+ [a-z]|[.,:]\\d{1,2}\\b|\\.\\d|,\\d{3}\\b)`;
const unit = '(?:-|_)(?:(?:us|net|gross) )?(?:gallons?|galons|gals?|gl|gls|g|usg)\\b';

/** "7.5k", "8,500" or "seventy-five hundred" as a number. */
export function numberOf(text: string): number {
  let total = 0;
  let group = 0;
  for (const part of text.replace(/(?<=\d)[, ]+(?=\d{3}\b)/g, '').match(/[\d.]+|[a-z]+/g) ?? []) {
    if (part === 'k' || part === 'thousand') [total, group] = [Math.round((group || 1) * 1000), 0];
    else if (part === 'hundred') group *= 100;
    else if (tens.includes(part)) group += 20 + 10 * tens.indexOf(part);
    else group += Number(part) || Math.max(0, small.indexOf(part));
  }
  return total + group;
}

const street =
  '(?:st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|hwy|highway|pkwy|parkway|way|ct|court)';
const reference = words(
  `(?:p\\.?_o\\.?|purchase order|ref(?:erence)?|release|req|order(?=_(?:#|no\\b|num)))(?:_(?:number|num|no\\.?))?(?: is)?(?:_[:#-]){0,2}_[a-z]{0,8}-?\\d(?:[a-z0-9-]{0,25}[a-z0-9])?(?![,.]\\d)`,
);
const contact = words(
  '[a-z0-9.+\\x5f-]{1,64}@[a-z0-9-]{1,60}(?:\\.[a-z0-9-]{1,60}){1,4}>?|(?:https?://|www\\.)\\S{1,200}',
  '(?:\\b(?:[ptcmfo]|ph|tel|cell|phone|fax|mobile|office|direct)_[:.]_)?(?:(?:\\+?1[.\\x20-]?)?(?:\\(\\d{3}\\)_|\\d{3}[.\\x20-]?)\\d{3}[.\\x20-]?\\d{4}|\\d{3}[.-]\\d{4})(?:,?_(?:x|ext\\.?)_\\d{1,5})?',
  '(?:ext\\.?|extension|suite|ste\\.?|p\\.?o\\.? box)_\\d{1,6}',
);
const otherNumber = words(
  '(?:vendor|supplier|job|contract|cost cent(?:er|re)|dept|gl|tax)(?:_(?:no\\.?|number|id|code|[#:])){1,3}_[a-z]{0,4}-?\\d[a-z0-9-]{0,20}',
);
const accessCode = words(
  '(?:(?:gate|door|lock|lockbox|keypad|access|entry|padlock) (?:code|combo|combination|pin)|combo|combination|pin|keypad|passcode|(?<!(?:site|store|location|product|tank) )code)(?: (?:for|to|on|at) the (?:[a-z]{1,10} )?(?:gate|door|lock))?(?: (?:is|has changed to|changed to))?(?: (?:still|now))?_[:#=-]?_[#*]?\\d{3,8}[#*]?',
  '(?:door|dock|bay|gate|pump|lane|exit|island|building)s?_#?\\d{1,2}(?![,.]?\\d)',
);
const town = '[a-z]{2,15}(?: [a-z]{2,15})?,? (?!to|at|of|nl|ul)[a-z]{2} \\d{5}(?:-\\d{4})?(?=_[.|]?_$)';
const house = `(?<=(?:^|[,:|(]|\\bat|\\bis)_)[1-9]\\d{0,4} (?:[nsew]\\.? )?(?!(?:gal|to|for|at|of)[a-z]{0,4} )(?:[a-z]{2,15} ){1,2}${street}\\b\\.?`;
const onHighway =
  '(?<=^_)[1-9]\\d{0,4} (?:route|rte?|highway|hwy|us) \\d{1,3} (?:north|south|east|west|[nsew])(?=_(?:,|$))';
// "6000 Maple Street" may be gallons and a site, so a round number is a house only with a town after it.
const address = words(
  onHighway,
  `${house}(?:,|_\\n)_${town}`,
  `(?!\\d{1,3}[05]0 )${house}`,
  `(?<=^_|,_)${town}`,
);
const roundAddress = words(`${house}(?=_(?:[,|)]|$))`);

/** Figures that are neither gallons nor dates: purchase orders, phone numbers, gate codes. */
export function findIdentifiers(page: Page): void {
  page.claim(reference, () => ({ kind: 'reference' }));
  page.claim(otherNumber, () => ({ kind: 'idiom' }));
  page.claim(contact, () => ({ kind: 'idiom' }));
  page.claim(address, () => ({ kind: 'idiom' }));
  page.claim(accessCode, () => ({ kind: 'idiom', topic: 'note' }));
}

export const findAddresses = (page: Page): void => page.claim(roundAddress, () => ({ kind: 'idiom' }));

const about = '(?:(?:about|around|only|just|under|below|roughly|less than|maybe|like) ){0,2}';
const level = words(
  `(?:(?<!\\b(?:it|that|this|order|go|them|load) )down to|(?:sitting|is|are|we'?re|it'?s|tank'?s|currently) (?:at|under|below)|reads|reading|showing|shows|stuck at) ${about}(?:${figure}(?:${unit}|_(?:%|percent|inches|in\\b|"))?|(?:a )?(?:quarter|half)(?: a)?(?: tank)?)(?: left)?`,
  `(?:(?:have|has|got) )?${about}${figure}(?:${unit}|_(?:%|percent|inches))?(?=(?: of)?(?: [a-z]{2,10})? (?:left|on hand)\\b)`,
);

export const findLevels = (page: Page): void => page.claim(level, () => ({ kind: 'idiom', topic: 'reason' }));

const tankCode = `(?:${digit}|[a-z0-9]{1,12}(?:-[a-z0-9]{1,4}(?<!\\d{3}))?)(?![.,]\\d{3}\\b|\\.\\d|_(?:k|gal)\\b)`;
const tank = words(
  `(?:tanks?|tnk|tk|ust)_(?:(?:number|no\\.?) )?[#:-]?_(${tankCode})`,
  't-?(\\d{1,2})',
  '#_(\\d{1,2})(?: tank|(?<=(?:in|into|to) #_\\d{1,2}))',
);
const nextTank = words(`(?:and|&)_#?(\\d{1,2})(?![.,]\\d{3}|\\.\\d|_(?:k|gal)\\b)`);
const dieselGrade = words(
  '(?:#_|no\\.?_|number )2(?= (?:diesel|dsl|ulsd|dyed|clear|red|off))',
  '(?<=(?:diesel|dsl|ulsd) )#2',
);

export function findTanks(page: Page, { tankCodes }: NameIndex): void {
  const ends = new Set<number>();
  page.claim(tank, (match) => {
    const name = match[1] ?? match[2] ?? match[3] ?? '';
    const code = small.includes(name) ? String(small.indexOf(name)) : name;
    if (!/^\d{1,2}$/.test(code) && !tankCodes.has(code)) return undefined;
    ends.add(match.index + match[0].length + 1);
    return { kind: 'tank', code };
  });
  page.claim(nextTank, ({ 1: code = '', index }) => (ends.has(index) ? { kind: 'tank', code } : undefined));
  page.claim(dieselGrade, () => ({ kind: 'idiom' }));
}

const count = words(
  '(two|three|four|[234]) (?:separate |different )?(?:(loads|deliveries|stops|sites|stores|locations)|orders|drops|products|grades|items|things)(?! of)',
  '(?<=^_)(two|three|four)(?= for )',
);
const quantity = words(
  `(total(?: of| is)?_[:=]?_)?(?<![#$]_|\\S -|:-)${figure}(${unit})?( (?:in )?total(?!_[:=]?_\\d))?`,
);
const SMALLEST_BARE_QUANTITY = 100;

export function findGallons(page: Page): void {
  page.claim(count, ([, counted, stops, bare]) => ({
    kind: 'count',
    count: numberOf(counted ?? bare ?? ''),
    of: stops ? 'stops' : 'lines',
  }));
  page.claim(quantity, ([, totalOf, number = '', inGallons, inTotal]) => {
    const gallons = numberOf(number);
    if (gallons < (inGallons ? 1 : SMALLEST_BARE_QUANTITY)) return undefined;
    return { kind: 'gallons', gallons, total: Boolean(totalOf ?? inTotal) };
  });
}
