import { useRef } from 'react';
import { useActions } from '../../ui/actions.ts';

export function TankSearch({ q, onChange }: { q: string; onChange: (q: string) => void }) {
  const input = useRef<HTMLInputElement>(null);
  useActions('Tanks', [{ label: 'Search tanks', keys: ['/'], run: () => input.current?.select() }]);
  return (
    <input
      ref={input}
      className="input tank-search"
      type="search"
      aria-label="Search tanks"
      placeholder="Site or product…"
      value={q}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
