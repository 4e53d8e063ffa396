import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { toast } from './toasts.tsx';

/** Something that a person can do, declared once for the palette, its key and the list of keys. */
export interface Action {
  label: string;
  /** Any of these runs it: `C`, `Shift+J`, `Mod+Z`, `?`, `ArrowDown`, or two in a row, as `G T`. */
  keys?: string[];
  icon?: LucideIcon;
  /** Its key then tells this instead, and the palette shows it. */
  disabledBecause?: string | false;
  /** Its key also works in an input. */
  whileTyping?: boolean;
  /** It moves about the screen: a held key repeats it, and the palette leaves it out. */
  movement?: boolean;
  run(): unknown;
}

export interface ActionGroup {
  title: string;
  actions: Action[];
}

const mounted = new Set<{ current: ActionGroup }>();

/** Offers actions, under a title, for as long as the component is on the screen. */
export function useActions(title: string, actions: Action[]): void {
  const group = useRef({ title, actions });
  group.current = { title, actions };
  useEffect(() => {
    mounted.add(group);
    return () => void mounted.delete(group);
  }, []);
}

export const EVERYWHERE = 'Everywhere';

/** What can be done now. The screen's own actions come first, and so win a key. */
export function actionGroups(): ActionGroup[] {
  const byTitle = new Map<string, Action[]>();
  for (const { current } of mounted)
    byTitle.set(current.title, [...(byTitle.get(current.title) ?? []), ...current.actions]);
  return [...byTitle]
    .map(([title, actions]) => ({ title, actions }))
    .sort((a, b) => Number(a.title === EVERYWHERE) - Number(b.title === EVERYWHERE));
}

export function runAction({ disabledBecause, run }: Action): void {
  if (disabledBecause) toast(disabledBecause);
  else run();
}
