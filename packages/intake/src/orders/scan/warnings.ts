import { words } from './page.ts';

/** Phrases of harmless words that are not harmless together, each with a word that says the same. */
export const warnings: [string, RegExp][] = [
  [
    'cancel',
    words(
      '(?:drop|take|pull|leave|keep|park) (?:that|this|the|my|our) (?:order|one|load|delivery)',
      'take (?:it|that) back',
      'all set(?= now|_[.!]|$)(?<=we.{1,9}all set)',
    ),
  ],
  [
    'change',
    words(
      'make (?:it|that|this)',
      '(?:the|that)(?= \\d[\\d,.]{0,6}(?:00|50|k)\\b)',
      '(?<=\\b(?:drop|take|bring|get|put) [^.\\n]{0,60})to(?= \\d[\\d,.]{0,6}(?:00|50|k)\\b)(?<!\\d(?:_[ap]m)? to)',
      '(?:only (?:needs?|wants?)|(?:needs?|wants?) only|now (?:needs?|wants?))|on (?:the|that|our|my)(?= (?:¦{1,60} )?(?:order|load)\\b)(?<!¦ on the)',
      'the (?:following|next) (?:day|morning|week)',
      'new (?:tank|site|store|location|address)|in(?:to)? (?:the|our) trucks?',
    ),
  ],
  [
    'already',
    words(
      '(?<=(?:¦|\\bwe|\\bi|\\bthey) )(?:needed|requested)(?= \\d)',
      'out of (?:the )?office(?<=^subject:.{1,40})',
    ),
  ],
  [
    'unless',
    words(
      "(?:call|check with|ask|text) (?!driver)[a-z']{1,15} first",
      `(?:i|we)(?:'?ll| will) (?:call|text|e-?mail|follow|check|advise|be in touch)|(?<=^_|[.,!] )should(?! you (?:have|need))|as soon as(?! possible| you can)|go.ahead(?! and)|green light|on the fence|for (?:your|our|the) records?`,
      '(?:the|an|his|her|their) (?:ok|okay|word|nod)|(?:hope|need|have) to (?:know|hear)|dry run',
      'still (?:have|need) to|your order|the go|go over|get back to|subject to|as long as|so long as|only (?:when|on)|let you|up to(?= \\d)',
    ),
  ],
];
