import { type Decision, isSettled } from '@ullage/contract/runs';

interface Part {
  start: number;
  text: string;
  /** The decision that these words support. */
  decision?: Decision;
}

/** A message cut at its evidence. Where two decisions cite the same words, the open question has them. */
export function markedParts(text: string, decisions: Decision[]): Part[] {
  const question = decisions.find((decision) => !isSettled(decision));
  const owners = new Array<Decision | undefined>(text.length);
  for (const decision of [...decisions.filter(isSettled), ...(question ? [question] : [])]) {
    for (const words of decision.evidence) {
      // Another host may count positions in its own way.
      const start = text.startsWith(words.text, words.start) ? words.start : text.indexOf(words.text);
      if (start >= 0) owners.fill(decision, start, start + words.text.length);
    }
  }
  const parts: Part[] = [];
  for (let start = 0, end = 1; end <= text.length; end++) {
    if (end < text.length && owners[end] === owners[start]) continue;
    parts.push({ start, text: text.slice(start, end), decision: owners[start] });
    start = end;
  }
  return parts;
}
