import { useRef, useState } from 'react';
import { useSession } from '../account/session.ts';

function read<Draft>(key: string): Draft | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

/** State that outlives a reload, a crash and a lapsed sign-in, for this person alone. */
export function useStoredDraft<Draft>(slot: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const key = `ullage:draft:${useSession().actor.id}:${slot}`;
  const [draft, setDraft] = useState(() => read<Draft>(key));
  const written = useRef(JSON.stringify(draft));

  function store(next: Draft | undefined) {
    setDraft(next);
    const before = written.current;
    written.current = JSON.stringify(next);
    if (next) localStorage.setItem(key, written.current);
    // Another tab may since have put a draft of its own in this slot.
    else if (localStorage.getItem(key) === before) localStorage.removeItem(key);
  }
  return [draft, store];
}
