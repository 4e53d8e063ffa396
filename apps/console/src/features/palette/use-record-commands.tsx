import { nameOf, type RecordKind, type Records, type Site } from '@ullage/contract/records';
import { search } from '@ullage/dispatch/look-up';
import { List, type LucideIcon, Pencil, Plus, Repeat, UserRound } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import type { Command } from '../../ui/command-list.tsx';
import { loadBlock, roleBlock, useSession } from '../account/session.ts';
import { newLoadUrl } from '../board/use-board-filters.ts';
import { useRecords } from '../records/use-records.ts';

const MOST_SHOWN = 3;

const board = (query: Record<string, string>) => `/?${new URLSearchParams(query)}`;

function link(group: string, Icon: LucideIcon, label: string, href: string): Command {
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

const otherKinds = ['terminals', 'trailers', 'tractors', 'products'] as const;

/** What can be done for the records that a query finds. */
export function useRecordCommands(query: string): { commands: Command[]; busy: boolean } {
  const records = {
    sites: useRecords('sites'),
    drivers: useRecords('drivers'),
    terminals: useRecords('terminals'),
    trailers: useRecords('trailers'),
    tractors: useRecords('tractors'),
    products: useRecords('products'),
  };
  const session = useSession();
  if (!query) return { commands: [], busy: false };

  const found = (kind: keyof typeof records) =>
    search<Records[RecordKind]>(records[kind].data?.values() ?? [], query).slice(0, MOST_SHOWN);
  const edit = (group: string, kind: RecordKind, record: Records[RecordKind]) =>
    roleBlock(session, 'admin')
      ? []
      : [link(group, Pencil, `Edit ${nameOf(record)}`, `/settings/${kind}/${record.id}`)];

  const ofSites = found('sites').flatMap((record) => {
    const { id: site, name, code } = record as Site;
    const group = code ? `${name} · ${code}` : name;
    const writes = [
      link(group, Plus, `New load at ${name}`, newLoadUrl(session, { site })),
      link(group, Repeat, `Repeat the last load at ${name}`, newLoadUrl(session, { site, repeat: 'last' })),
    ];
    return [
      ...(loadBlock(session) ? [] : writes),
      link(group, List, `List the loads at ${name}`, board({ q: name, everywhere: '1' })),
      ...edit(group, 'sites', record),
    ];
  });
  const ofDrivers = found('drivers').flatMap((driver) => [
    link('Drivers', UserRound, `${nameOf(driver)}’s day`, board({ view: 'timeline', q: nameOf(driver) })),
    ...edit('Drivers', 'drivers', driver),
  ]);
  const ofOthers = otherKinds.flatMap((kind) =>
    found(kind).flatMap((record) => [
      link('Records', List, `Today’s loads with ${nameOf(record)}`, board({ q: nameOf(record) })),
      ...edit('Records', kind, record),
    ]),
  );
  return {
    commands: [...ofSites, ...ofDrivers, ...ofOthers],
    busy: Object.values(records).some(({ isPending }) => isPending),
  };
}
