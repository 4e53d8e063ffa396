import { fold } from '@ullage/dispatch/words';
import { type LucideIcon, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { number } from './field-types.tsx';
import { type Fields, textAt, wordsOf } from './fields.ts';

export interface SectionProps {
  title: string;
  icon: LucideIcon;
  /** What it is for, which is also what an empty list says. */
  lead: string;
  /** Its address. An item's adds the id, or `new`. */
  base: string;
  /** The item that is open. */
  id?: string;
}

interface ListingProps<Item> extends SectionProps {
  addLabel: string;
  fields: Fields;
  items: Item[];
  /** What a search looks through. */
  searched: (item: Item) => string;
  badge?: (item: Item) => ReactNode;
  /** In the toolbar. */
  children?: ReactNode;
}

const PAGE = 100;

/** A searchable table of the listed fields. The first of them opens the item. */
export function Listing<Item extends { id: string }>(props: ListingProps<Item>) {
  const { title, icon, lead, base, addLabel, fields, items, searched, badge, children } = props;
  const [, navigate] = useLocation();
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(PAGE);
  const add = () => navigate(`${base}/new`);
  useActions('Settings', [{ label: addLabel, icon: Plus, keys: ['N'], run: add }]);

  const words = fold(query).split(' ');
  const found = query
    ? items.filter((item) => words.every((word) => fold(searched(item)).includes(word)))
    : items;
  const columns = Object.entries(fields).filter(([, { listed }]) => listed);
  const aligned = (type: unknown) => (type === number ? 'number' : undefined);

  return (
    <>
      <div className="toolbar">
        <input
          className="input"
          type="search"
          aria-label={`Search ${title.toLowerCase()}`}
          placeholder="Search"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <div className="row wrap push">
          {children}
          <Button variant="primary" icon={Plus} onClick={add}>
            {addLabel}
          </Button>
        </div>
      </div>
      {found.length === 0 ? (
        <EmptyState icon={icon} title={query ? 'Nothing matches' : `No ${title.toLowerCase()} yet`}>
          {query ? 'Try fewer letters.' : `${lead} Choose ${addLabel} to begin.`}
        </EmptyState>
      ) : (
        <div className="listing">
          <table className="table" aria-label={title}>
            <thead>
              <tr>
                {columns.map(([name, { label, type, note }]) => (
                  <th key={name} className={aligned(type)}>
                    {type === number && note ? `${label}, ${note}` : label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {found.slice(0, most).map((item) => (
                <tr key={item.id}>
                  {columns.map(([name, spec], index) => {
                    const shown = wordsOf(spec, textAt(item, name, spec));
                    return index === 0 ? (
                      <th key={name} scope="row">
                        <Link href={`${base}/${item.id}`}>{shown}</Link> {badge?.(item)}
                      </th>
                    ) : (
                      <td key={name} className={aligned(spec.type)}>
                        {shown}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
          {found.length > most && (
            <Button variant="ghost" onClick={() => setMost(most + PAGE)}>
              Show more
            </Button>
          )}
        </div>
      )}
    </>
  );
}
