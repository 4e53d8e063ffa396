import type { Role } from '@ullage/contract/accounts';
import { type LucideIcon, Truck } from 'lucide-react';
import type { ComponentType } from 'react';
import { BoardPage } from '../features/board/board-page.tsx';
import { later } from './later.tsx';

export interface AppRoute {
  /** A wouter pattern. */
  path: string;
  page: ComponentType;
  /** The least role that sees it. */
  role?: Role;
  nav?: {
    label: string;
    icon: LucideIcon;
    /** Where the entry leads, if the path is a pattern. */
    href?: string;
    /** A hook that gives the number of things waiting there. */
    useCount?: () => number | undefined;
  };
}

/** Every screen behind the sign-in, in the order of the navigation. */
export const routes: AppRoute[] = [
  { path: '/', page: BoardPage, nav: { label: 'Loads', icon: Truck } },
  { path: '/loads/new', page: later(() => import('../features/editor/new-load-page.tsx'), 'NewLoadPage') },
  { path: '/loads/:id', page: later(() => import('../features/editor/load-page.tsx'), 'LoadPage') },
];
