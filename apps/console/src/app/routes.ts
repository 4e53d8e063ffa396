import type { Role } from '@ullage/contract/accounts';
import {
  Cylinder,
  FileSpreadsheet,
  Inbox,
  ListChecks,
  type LucideIcon,
  Settings,
  TriangleAlert,
  Truck,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { BoardPage } from '../features/board/board-page.tsx';
import { useOrderCount, useReviewCount } from '../features/orders/counts.ts';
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
  {
    path: '/loads/:id/trip-sheet',
    page: later(() => import('../features/paperwork/trip-sheet-page.tsx'), 'TripSheetPage'),
  },
  {
    path: '/tanks/:view?',
    page: later(() => import('../features/tanks/tanks-page.tsx'), 'TanksPage'),
    nav: { label: 'Tanks', icon: Cylinder, href: '/tanks' },
  },
  {
    path: '/import',
    page: later(() => import('../features/imports/import-page.tsx'), 'ImportPage'),
    role: 'dispatcher',
    nav: { label: 'Import', icon: FileSpreadsheet },
  },
  {
    path: '/orders/:id?',
    page: later(() => import('../features/orders/orders-page.tsx'), 'OrdersPage'),
    nav: { label: 'Orders', icon: Inbox, href: '/orders', useCount: useOrderCount },
  },
  {
    path: '/reviews/:id?',
    page: later(() => import('../features/reviews/reviews-page.tsx'), 'ReviewsPage'),
    nav: { label: 'Reviews', icon: ListChecks, href: '/reviews', useCount: useReviewCount },
  },
  {
    path: '/warnings',
    page: later(() => import('../features/history/acknowledged-page.tsx'), 'AcknowledgedPage'),
    role: 'supervisor',
    nav: { label: 'Warnings', icon: TriangleAlert },
  },
  {
    path: '/settings/:section?/:id?',
    page: later(() => import('../features/settings/settings-page.tsx'), 'SettingsPage'),
    role: 'admin',
    nav: { label: 'Settings', icon: Settings, href: '/settings' },
  },
];
