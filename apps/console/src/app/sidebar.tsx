import { roleAllows } from '@ullage/contract/accounts';
import { KeyRound, LogOut, Search, SunMoon } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { client } from '../api/client.ts';
import { failureOf, recoveryFor } from '../api/recovery.ts';
import { changePassword } from '../features/account/change-password.tsx';
import { leave, useSession } from '../features/account/session.ts';
import { openPalette } from '../features/palette/palette.tsx';
import { Button } from '../ui/button.tsx';
import { Keys } from '../ui/keys.tsx';
import { toast } from '../ui/toasts.tsx';
import { type AppRoute, routes } from './routes.ts';
import { toggleTheme } from './theme.ts';

const noCount = () => undefined;

function NavEntry({ path, nav }: Required<Pick<AppRoute, 'path' | 'nav'>>) {
  const { href = path, useCount = noCount } = nav;
  const [location] = useLocation();
  const waiting = useCount();
  const current = location === href || location.startsWith(href === '/' ? '/loads/' : `${href}/`);
  return (
    <Link href={href} aria-current={current ? 'page' : undefined} title={nav.label}>
      <nav.icon />
      <span className="nav-label">{nav.label}</span>
      {Boolean(waiting) && <span className="count">{waiting}</span>}
    </Link>
  );
}

const signOut = () =>
  client.signOut({}).then(leave, (error) => {
    if (recoveryFor(failureOf(error)) === 'sign_in') leave();
    else toast('The server did not answer, so you may still be signed in. Try again.');
  });

export function Sidebar() {
  const { actor, role, organization } = useSession();
  return (
    <header className="sidebar">
      <div className="brand">
        <img src="/icon.svg" alt="" width={28} height={28} />
        <div className="two-lines nav-label">
          <strong>Ullage</strong>
          <span>{organization.name}</span>
        </div>
      </div>
      <button type="button" className="find" title="Find or do" onClick={openPalette}>
        <Search />
        <span className="nav-label">Find or do</span>
        <Keys keys="Mod+K" />
      </button>
      <nav aria-label="Main">
        {routes.map(
          ({ path, nav, role: needed = 'viewer' }) =>
            nav && roleAllows(role, needed) && <NavEntry key={path} path={path} nav={nav} />,
        )}
      </nav>
      <div className="account">
        <div className="two-lines nav-label">
          <strong>{actor.name}</strong>
          <span className="capitalized">{role}</span>
        </div>
        <Button
          small
          variant="ghost"
          icon={KeyRound}
          className="square"
          title="Change password"
          onClick={changePassword}
        >
          {/* Not a label, so that only the input is labelled "Password" when signing in over the page. */}
          <span className="visually-hidden">Change password</span>
        </Button>
        <Button
          small
          variant="ghost"
          icon={SunMoon}
          aria-label="Light or dark"
          title="Light or dark"
          onClick={toggleTheme}
        />
        <Button
          small
          variant="ghost"
          icon={LogOut}
          aria-label="Sign out"
          title="Sign out"
          onClick={signOut}
        />
      </div>
    </header>
  );
}
