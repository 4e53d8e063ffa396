import { onlineManager } from '@tanstack/react-query';
import { Compass, Lock, WifiOff } from 'lucide-react';
import { Suspense, useSyncExternalStore } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { roleBlock, useSession } from '../features/account/session.ts';
import { AskedDialogs } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { type AppRoute, routes } from './routes.ts';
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
  const online = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
  return (
    <div className="shell">
      <Sidebar />
      <main>
        {!online && (
          <p className="offline" role="status">
            <WifiOff /> You are offline. What you type is kept, and the screen catches up when you are back.
          </p>
        )}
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
