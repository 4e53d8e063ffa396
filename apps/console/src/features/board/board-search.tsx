import { Search } from 'lucide-react';
import { useRef } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { cursor } from './cursor.ts';
import { boardUrl } from './use-board-filters.ts';

export function BoardSearch({ q }: { q: string }) {
  const input = useRef<HTMLInputElement>(null);
  useActions('Filters', [
    { label: 'Search this day', icon: Search, keys: ['/'], run: () => input.current?.select() },
  ]);
  return (
    <div className="board-search">
      <Search />
      <input
        ref={input}
        className="input"
        type="search"
        aria-label="Search loads"
        placeholder="Number, site, driver…"
        maxLength={200}
        value={q}
        onFocus={() => cursor.set(undefined)}
        onChange={({ target }) => navigate(boardUrl({ q: target.value }), { replace: true })}
        // The keys then belong to the board again.
        onKeyDown={({ key, currentTarget }) =>
          (key === 'Enter' || (key === 'Escape' && !q)) && currentTarget.blur()
        }
      />
    </div>
  );
}
