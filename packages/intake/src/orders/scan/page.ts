import type { Extent, Found, Meaning } from './marks.ts';

/** Stands in for text that has been claimed, so that no later pattern reads it again. */
export const CLAIMED = '¦';

/**
 * A pattern of whole words. A space stands for a few spaces and `_` for a few or none. Every
 * repetition in a pattern is bounded, which keeps reading linear in the message.
 */
export const words = (...forms: string[]): RegExp =>
  new RegExp(
    `(?<![a-z0-9]|[a-z]')(?:${forms.join('|')})(?!(?<=[a-z0-9])[a-z0-9])`
      .replaceAll(' ', '(?:\\x20{1,3})')
      .replaceAll('_', '\\x20{0,3}'),
    'gm',
  );

export interface Token extends Extent {
  word: string;
}

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}']*|[?$%~<≈±×€£❌🚫⛔🛑]/gu)].map(({ 0: word, index }) => ({
    word: word.replaceAll("'", ''),
    start: index,
    end: index + word.length,
  }));

/** A message being marked up. Each finder claims what it knows, and leaves the rest to the next. */
export class Page {
  readonly found: Found[] = [];
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Takes finds that are in order and do not overlap. */
  add(finds: Found[]): void {
    let rest = 0;
    let text = '';
    for (const find of finds) {
      text += this.text.slice(rest, find.start) + CLAIMED.repeat(find.end - find.start);
      rest = find.end;
      this.found.push(find);
    }
    this.text = text + this.text.slice(rest);
  }

  claim(pattern: RegExp, read: (match: RegExpExecArray) => Meaning | undefined): void {
    this.add(
      [...this.text.matchAll(pattern)].flatMap((match) => {
        const meaning = read(match);
        return meaning ? [{ ...meaning, start: match.index, end: match.index + match[0].length }] : [];
      }),
    );
  }
}
