import { Cylinder } from 'lucide-react';
import { Link, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useActions } from '../../ui/actions.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { roleBlock, useSession } from '../account/session.ts';
import { Levels } from './levels.tsx';
import { Readings } from './readings.tsx';
import { Suggestions } from './suggestions.tsx';
import { useForecasts } from './use-forecasts.ts';
import './tanks.css';

const views = [
  { view: undefined, label: 'Levels', key: 'L', View: Levels },
  { view: 'suggestions', label: 'Suggested loads', key: 'S', View: Suggestions },
  { view: 'readings', label: 'Enter readings', key: 'R', View: Readings },
] as const;

const hrefOf = (view: string | undefined) => (view ? `/tanks/${view}` : '/tanks');

export function TanksPage() {
  const params = useParams();
  const session = useSession();
  const forecasts = useForecasts();
  const shown = views.find(({ view }) => view === params.view) ?? views[0];
  useActions(
    'Tanks',
    views.map(({ view, label, key }) => ({ label, keys: [key], run: () => navigate(hrefOf(view)) })),
  );

  const tabs = (
    <nav className="tabs" aria-label="Views">
      {views.map(({ view, label }) => (
        <Link key={label} href={hrefOf(view)} aria-current={view === shown.view ? 'page' : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
  const importTanks = (
    <Button
      variant="primary"
      disabledBecause={roleBlock(session, 'admin')}
      onClick={() => navigate('/import?kind=tanks')}
    >
      Import tanks
    </Button>
  );
  return (
    <Page flush title="Tanks" detail={tabs}>
      <Loaded query={forecasts}>
        {(all) =>
          all.length > 0 ? (
            <shown.View forecasts={all} />
          ) : (
            <EmptyState icon={Cylinder} title="No tanks yet" action={importTanks}>
              Add your tanks and a reading of each, and this page says which will run low first.
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
