import { Compass, Lock } from 'lucide-react';
import { Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { roleBlock, useSession } from '../features/account/session.ts';
import { LiveUpdates } from '../features/live/live-updates.tsx';
import { AskedDialogs } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { type AppRoute, routes } from './routes.ts';
import { useShellActions } from './shell-actions.tsx';
import { Sidebar } from './sidebar.tsx';
import './shell.css';

function Guarded({ route }: { route: AppRoute }) {
  const blocked = roleBlock(useSession(), route.role ?? 'viewer');
  if (!blocked) return <route.page />;
  return (
    <Page title={route.nav?.label ?? 'Not open to you'}>
      <EmptyState icon={Lock} title="This page is not open to you">
        {blocked}
      </EmptyState>
    </Page>
  );
}

function NotFound() {
  const back = (
    <Link className="button plain" href="/">
      Go to today’s loads
    </Link>
  );
  return (
    <Page title="Not found">
      <EmptyState icon={Compass} title="There is no page at this address" action={back} />
    </Page>
  );
}

export function Shell() {
  const [path] = useLocation();
  useShellActions();
  return (
    <div className="shell">
      <Sidebar />
      <main>
        <LiveUpdates />
        <CrashBoundary resetOn={path}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {routes.map((route) => (
                <Route key={route.path} path={route.path}>
                  <Guarded route={route} />
                </Route>
              ))}
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </CrashBoundary>
      </main>
      <AskedDialogs />
      <Toasts />
    </div>
  );
}
