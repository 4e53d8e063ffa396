import { useQuery } from '@tanstack/react-query';
import type { RankedDriver } from '@ullage/contract/board';
import type { Load } from '@ullage/contract/loads';
import { dayWords, fold } from '@ullage/dispatch/words';
import { UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { failureOf } from '../../api/recovery.ts';
import { type Command, CommandList } from '../../ui/command-list.tsx';
import { ask, Dialog } from '../../ui/dialog.tsx';
import { FailureNotice } from '../../ui/failure-notice.tsx';
import { dayOf, summaryOf } from '../loads/load-words.ts';
import { type Placement, place, UNASSIGNED } from './change-one.ts';
import { rankingQuery, verdictOf } from './ranking.ts';
import './changes.css';

const MOST_SHOWN = 30;

const groupOf = ({ errors, warnings }: RankedDriver) =>
  errors.length > 0
    ? 'Cannot take it'
    : warnings.length > 0
      ? 'With a warning'
      : 'Can take it, the best first';

function Option({ load, driver }: { load: Load; driver: RankedDriver }) {
  const { tone, Icon } = verdictOf(driver);
  const start = driver.trip.start_at ?? '';
  const otherDay = start.slice(0, 10) !== dayOf(load) && `${dayWords(start.slice(0, 10))}, `;
  const brings = [driver.trailer_code ?? 'No trailer', !load.terminal_id && driver.terminal_name];
  return (
    <>
      <Icon style={{ color: `var(--${tone})` }} />
      <span className="ranked-driver">
        <strong>
          {driver.name}{' '}
          {driver.trip.driver_id === load.driver_id && <span className="badge">Has it now</span>}
        </strong>
        <small className="muted">{driver.reason}</small>
      </span>
      {driver.errors.length === 0 && (
        <span className="ranked-driver number">
          <span>
            {otherDay}
            {start.slice(11, 16)}
          </span>
          <small className="muted">{brings.filter(Boolean).join(' · ')}</small>
        </span>
      )}
    </>
  );
}

function AssignDialog({ load, onAnswer }: { load: Load; onAnswer: (placement?: Placement) => void }) {
  const [query, setQuery] = useState('');
  const ranking = useQuery(rankingQuery(load));
  const commands = (ranking.data ?? [])
    .filter(({ name }) => fold(name).includes(fold(query)))
    .slice(0, MOST_SHOWN)
    .map(
      (driver): Command => ({
        id: String(driver.trip.driver_id),
        group: groupOf(driver),
        disabled: driver.errors.length > 0,
        content: <Option load={load} driver={driver} />,
        run: () => onAnswer(driver.trip),
      }),
    );
  if (ranking.data && load.driver_id && load.status === 'planned' && 'nobody'.startsWith(fold(query))) {
    const content = (
      <>
        <UserRoundX /> Nobody
      </>
    );
    commands.push({ id: 'nobody', group: 'Unassign', content, run: () => onAnswer(UNASSIGNED) });
  }
  return (
    <Dialog title={`Assign ${load.number}`} description={summaryOf(load)} onClose={() => onAnswer()}>
      {ranking.error ? (
        <FailureNotice failure={failureOf(ranking.error)} onRetry={ranking.refetch} />
      ) : (
        <CommandList
          label="Driver"
          placeholder="Type a name, or press Enter for the best"
          query={query}
          onQuery={setQuery}
          commands={commands}
          busy={ranking.isPending}
        />
      )}
    </Dialog>
  );
}

export async function askForDriver(load: Load): Promise<void> {
  const placement = await ask<Placement | undefined>((answer) => (
    <AssignDialog load={load} onAnswer={answer} />
  ));
  if (placement) await place(load, placement);
}
