import { useSettled } from '../../ui/use-settled.ts';
import { useStoredDraft } from '../editor/use-stored-draft.ts';

/** The text of each input, by its name. */
export type Texts = Record<string, string>;

export interface Edits {
  /** What is stored, with what was typed over it. */
  values: Texts;
  /** Only what was typed. */
  typed: Texts;
  /** The values after a pause in the typing, to be judged. */
  settled: Texts;
  changed: string[];
  /** The inputs that someone else has changed too, in another way. */
  collisions(theirs?: Texts): string[];
  set(name: string, text: string): void;
  setAll(texts: Texts): void;
  keepMine(name: string): void;
  takeTheirs(name: string): void;
  clear(): void;
}

const PAUSE_MS = 600;

/**
 * Keeps only what the person typed, each with the value that it replaced. So someone else's change to another
 * input simply shows, and one to the same input is noticed. It outlives a reload.
 */
export function useEdits(slot: string, stored: Texts): Edits {
  const [edits = {}, store] = useStoredDraft<Record<string, { base: string; typed: string }>>(slot);
  const standing = Object.entries(edits).filter(
    ([name, { typed }]) => name in stored && typed !== stored[name],
  );
  const typedOver = Object.fromEntries(standing.map(([name, { typed }]) => [name, typed]));
  const values = { ...stored, ...typedOver };
  const own = Object.fromEntries(standing);

  /** `bases` holds what was typed over before. Without it, the texts replace what is stored now. */
  function put(texts: Texts, bases: typeof own = {}) {
    const next = { ...own };
    for (const [name, typed] of Object.entries(texts)) {
      if (typed === stored[name]) delete next[name];
      else next[name] = { base: bases[name]?.base ?? stored[name] ?? '', typed };
    }
    store(next);
  }

  return {
    values,
    typed: typedOver,
    settled: { ...stored, ...JSON.parse(useSettled(JSON.stringify(typedOver), PAUSE_MS) ?? '{}') },
    changed: Object.keys(own),
    collisions: (theirs = stored) =>
      standing.flatMap(([name, { base, typed }]) => ([base, typed].includes(theirs[name] ?? '') ? [] : name)),
    set: (name, text) => put({ [name]: text }, own),
    setAll: (texts) => put(texts, own),
    keepMine: (name) => put({ [name]: values[name] ?? '' }),
    takeTheirs: (name) => put({ [name]: stored[name] ?? '' }),
    clear: () => store(undefined),
  };
}
