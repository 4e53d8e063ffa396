import { roleAllows } from '@ullage/contract/accounts';
import { Keyboard, Plus, Search, SunMoon, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { loadBlock, useSession } from '../features/account/session.ts';
import { newLoadUrl } from '../features/board/use-board-filters.ts';
import { onKey } from '../features/palette/keys.ts';
import { KeysDialog } from '../features/palette/keys-dialog.tsx';
import { openPalette } from '../features/palette/palette.tsx';
import { type Action, EVERYWHERE, useActions } from '../ui/actions.ts';
import { ask } from '../ui/dialog.tsx';
import { undoLatest } from '../ui/toasts.tsx';
import { routes } from './routes.ts';
import { toggleTheme } from './theme.ts';

const showKeys = () => ask<void>((close) => <KeysDialog onClose={close} />);

/** Listens for keys, and offers what can be done on any screen. */
export function useShellActions(): void {
  const session = useSession();
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const places = routes.flatMap(({ path, nav, role = 'viewer' }): Action[] => {
    if (!nav || !roleAllows(session.role, role)) return [];
    const { label, icon, href = path } = nav;
    return [{ label: `Go to ${label}`, icon, keys: [`G ${label[0]}`], run: () => navigate(href) }];
  });
  useActions(EVERYWHERE, [
    {
      label: 'New load',
      icon: Plus,
      keys: ['C'],
      disabledBecause: loadBlock(session),
      run: () => navigate(newLoadUrl(session)),
    },
    {
      label: 'Find or do',
      icon: Search,
      keys: ['Mod+K'],
      whileTyping: true,
      movement: true,
      run: openPalette,
    },
    { label: 'Undo', icon: Undo2, keys: ['Mod+Z'], run: undoLatest },
    ...places,
    { label: 'Switch between light and dark', icon: SunMoon, run: toggleTheme },
    { label: 'List the keys', icon: Keyboard, keys: ['?'], run: showKeys },
  ]);
}
