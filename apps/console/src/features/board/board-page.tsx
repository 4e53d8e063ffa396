import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { dayWords } from '@ullage/dispatch/words';
import { Plus, Search } from 'lucide-react';
import { useMemo } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api } from '../../api/api.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { dayQuery } from '../loads/queries.ts';
import { BoardFooter } from './board-footer.tsx';
import { DayStepper } from './day-stepper.tsx';
import { LoadTable } from './load-table.tsx';
import { NoLoads } from './no-loads.tsx';
import { StatusTabs } from './status-tabs.tsx';
import { boardUrl, matching, useBoardFilters } from './use-board-filters.ts';
import './board.css';

const MOST_FOUND = 500;

export function BoardPage() {
  const filters = useBoardFilters();
  const { day, today, status, q, everyDay } = filters;
  const ofDay = useQuery({ ...dayQuery(day), enabled: !everyDay });
  const ofAnyDay = useQuery({
    queryKey: ['loads', 'search', q],
    queryFn: async ({ signal }) =>
      (await api.listLoads({ q, order: 'desc', limit: MOST_FOUND }, { signal })).items,
    placeholderData: keepPreviousData,
    enabled: everyDay,
  });
  const found = useMemo(
    () => (everyDay ? (ofAnyDay.data ?? []) : matching(ofDay.data ?? [], q)),
    [everyDay, ofAnyDay.data, ofDay.data, q],
  );
  const shown = useMemo(
    () => (status ? found.filter((load) => load.status === status) : found),
    [found, status],
  );

  return (
    <Page
      flush
      title={everyDay ? 'Loads on any day' : `Loads for ${dayWords(day)}`}
      actions={
        <>
          <DayStepper day={day} today={today} />
          <Button
            variant="primary"
            icon={Plus}
            disabledBecause={loadBlock(useSession())}
            onClick={() => navigate(day > today ? `/loads/new?day=${day}` : '/loads/new')}
          >
            New load
          </Button>
        </>
      }
    >
      <div className="toolbar">
        <StatusTabs loads={found} current={status} />
        <div className="board-search push">
          <Search />
          <input
            className="input"
            type="search"
            aria-label="Search loads"
            placeholder="Number, site, driver…"
            maxLength={200}
            value={q}
            onChange={({ target }) => navigate(boardUrl({ q: target.value }), { replace: true })}
          />
        </div>
      </div>
      <Loaded query={everyDay ? ofAnyDay : ofDay}>
        {() =>
          shown.length === 0 ? (
            <NoLoads {...filters} />
          ) : (
            <>
              <LoadTable key={day} loads={shown} withDay={everyDay} />
              <BoardFooter
                loads={shown}
                filters={filters}
                cutShort={everyDay && found.length === MOST_FOUND}
              />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
