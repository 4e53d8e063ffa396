import type { Role } from '@ullage/contract/accounts';
import { type LucideIcon, Truck } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { BoardPage } from '../features/board/board-page.tsx';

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

/** A page whose script is fetched when it is first opened. */
const later = <Name extends string>(load: () => Promise<Record<NoInfer<Name>, ComponentType>>, name: Name) =>
  lazy(async () => ({ default: (await load())[name] as ComponentType }));

/** Every screen behind the sign-in, in the order of the navigation. */
export const routes: AppRoute[] = [{ path: '/', page: BoardPage, nav: { label: 'Loads', icon: Truck } }];
