import { dayWords } from '@ullage/dispatch/words';
import { Plus } from 'lucide-react';
import { navigate } from 'wouter/use-browser-location';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { loadBlock, useSession } from '../account/session.ts';
import { Timeline } from '../timeline/timeline.tsx';
import { BoardFooter } from './board-footer.tsx';
import { BoardSearch } from './board-search.tsx';
import { DayStepper } from './day-stepper.tsx';
import { LeftOver } from './left-over.tsx';
import { LoadTable } from './load-table.tsx';
import { NoLoads } from './no-loads.tsx';
import { StatusTabs } from './status-tabs.tsx';
import { newLoadUrl, useBoardFilters } from './use-board-filters.ts';
import { useBoardLoads } from './use-board-loads.ts';
import { ViewSwitch } from './view-switch.tsx';
import './board.css';

export function BoardPage() {
  const session = useSession();
  const filters = useBoardFilters();
  const { day, today, view, q, everyDay } = filters;
  const loads = useBoardLoads(filters);
  const { query, found, shown, concerns } = loads;

  return (
    <Page
      flush
      title={everyDay ? 'Loads on any day' : `Loads for ${dayWords(day)}`}
      detail={<ViewSwitch view={view} />}
      actions={
        <>
          <DayStepper day={day} today={today} />
          <BoardSearch q={q} />
          <Button
            variant="primary"
            icon={Plus}
            disabledBecause={loadBlock(session)}
            onClick={() => navigate(newLoadUrl(session))}
          >
            New load
          </Button>
        </>
      }
    >
      <div className="toolbar">
        <StatusTabs loads={found} concerns={concerns} filters={filters} />
        {day === today && !everyDay && query.data && <LeftOver today={today} />}
      </div>
      <Loaded query={query}>
        {(all) => (
          <>
            <div className="board-view" key={day}>
              {view === 'timeline' && all.length > 0 ? (
                <Timeline {...{ all, shown, concerns, filters }} />
              ) : shown.length > 0 ? (
                <LoadTable loads={shown} concerns={concerns} withDay={everyDay} />
              ) : (
                <NoLoads {...filters} />
              )}
            </div>
            <BoardFooter loads={loads} filters={filters} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
