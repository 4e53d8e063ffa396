import { board } from './features/board.ts';
import { inTheConsole } from './features/console.ts';
import { backup, exportADay } from './features/copies.ts';
import { imports } from './features/imports.ts';
import { loads } from './features/loads.ts';
import { mcp } from './features/mcp.ts';
import { oldTank } from './features/old-tank.ts';
import { orderReader } from './features/order-reader.ts';
import { orders } from './features/orders.ts';
import { paperwork } from './features/paperwork.ts';
import { tanks } from './features/tanks.ts';
import type { Feature } from './frame/feature.ts';

/** In the order in which they run. Those that fill its tanks, or add much to an install, come later. */
export const features: Record<string, Feature> = {
  console: inTheConsole,
  loads,
  exports: exportADay,
  backup,
  orderReader,
  orders,
  mcp,
  paperwork,
  board,
  oldTank,
  imports,
  tanks,
};
