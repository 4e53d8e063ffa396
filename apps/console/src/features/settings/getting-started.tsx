import { useQuery } from '@tanstack/react-query';
import { nounOf, type RecordKind } from '@ullage/contract/records';
import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api } from '../../api/api.ts';
import { count } from '../../ui/count.ts';
import { useRecords } from '../records/use-records.ts';
import { peopleQuery } from './people-section.tsx';

const linkTo = (href: string, label: string) => (
  <Link className="button small plain" href={href}>
    {label}
  </Link>
);

/** `done` says what there is, once there is any. */
function Step({
  title,
  why,
  done,
  children,
}: {
  title: string;
  why: string;
  done?: string | false;
  children: ReactNode;
}) {
  return (
    <li className="row" data-done={done || undefined}>
      {done ? <CircleCheck /> : <CircleDashed />}
      <div className="two-lines">
        <strong>{title}</strong>
        <span>{done || why}</span>
      </div>
      {children}
    </li>
  );
}

function RecordStep({ kind, title, why }: { kind: RecordKind; title: string; why: string }) {
  const size = useRecords(kind).data?.size ?? 0;
  const noun = nounOf(kind);
  return (
    <Step title={title} why={why} done={size > 0 && count(size, noun)}>
      {linkTo(`/settings/${kind}/new`, `Add a ${noun}`)}
      {linkTo(`/import?kind=${kind}`, `Import ${kind}`)}
    </Step>
  );
}

/** What an empty install needs before its first load can be dispatched, in order. */
export function GettingStarted({ lead }: { lead: string }) {
  const people = useQuery(peopleQuery).data?.length ?? 0;
  const anyLoad = useQuery({ queryKey: ['loads', 'any'], queryFn: () => api.listLoads({ limit: 1 }) }).data
    ?.items[0];
  const anyReading = useQuery({
    queryKey: ['readings', 'any'],
    queryFn: () => api.listReadings({ limit: 1 }),
  }).data?.items[0];
  return (
    <div className="stack settings-form">
      <p className="muted">{lead}</p>
      <ol className="card checklist" aria-label="First steps">
        <RecordStep
          kind="sites"
          title="Sites"
          why="Where you deliver. Importing tanks adds their sites too."
        />
        <RecordStep kind="tanks" title="Tanks" why="What each site holds, and how much." />
        <Step
          title="Readings"
          why="Optional. With levels, Ullage knows what fits and what will run dry."
          done={anyReading && 'Levels are coming in.'}
        >
          {linkTo('/settings/readings/new', 'Add a reading')}
          {linkTo('/import?kind=readings', 'Import readings')}
        </Step>
        <RecordStep kind="terminals" title="Terminals" why="Where the fuel is lifted." />
        <RecordStep kind="drivers" title="Drivers" why="A name is enough to begin." />
        <RecordStep kind="trailers" title="Trailers" why="Each with its compartments." />
        <Step
          title="People"
          why="Dispatchers, and a supervisor to reconcile."
          done={people > 1 && `${people} people`}
        >
          {linkTo('/settings/people/new', 'Invite someone')}
        </Step>
        <Step
          title="The first load"
          why="Type a site, and its tanks appear."
          done={anyLoad && 'You are under way.'}
        >
          {linkTo('/loads/new', 'Build a load')}
        </Step>
      </ol>
    </div>
  );
}
