import { search } from '@ullage/dispatch/look-up';
import { List, type LucideIcon, Plus, Repeat, UserRound } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import type { Command } from '../../ui/command-list.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { useRecords } from '../records/use-records.ts';

const MOST_SHOWN = 3;

function link(
  group: string,
  Icon: LucideIcon,
  label: string,
  path: string,
  query: Record<string, string>,
): Command {
  const href = `${path}?${new URLSearchParams(query)}`;
  return {
    id: group + href,
    group,
    run: () => navigate(href),
    content: (
      <>
        <Icon />
        <span className="truncate">{label}</span>
      </>
    ),
  };
}

/** What can be done for the sites and drivers that a query finds. */
export function useRecordCommands(query: string): { commands: Command[]; busy: boolean } {
  const [sites, drivers] = [useRecords('sites'), useRecords('drivers')];
  const mayWrite = !loadBlock(useSession());
  if (!query) return { commands: [], busy: false };

  const ofSites = search(sites.data?.values() ?? [], query)
    .slice(0, MOST_SHOWN)
    .flatMap(({ id: site, name, code }) => {
      const group = code ? `${name} · ${code}` : name;
      const writes = [
        link(group, Plus, `New load at ${name}`, '/loads/new', { site }),
        link(group, Repeat, `Repeat the last load at ${name}`, '/loads/new', { site, repeat: 'last' }),
      ];
      const list = link(group, List, `List the loads at ${name}`, '/', { q: name, everywhere: '1' });
      return mayWrite ? [...writes, list] : [list];
    });
  const ofDrivers = search(drivers.data?.values() ?? [], query)
    .slice(0, MOST_SHOWN)
    .map(({ name }) => link('Drivers', UserRound, `${name}’s day`, '/', { view: 'timeline', q: name }));
  return { commands: [...ofSites, ...ofDrivers], busy: sites.isPending || drivers.isPending };
}
