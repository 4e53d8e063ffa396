import { board } from './features/board.ts';
import { inTheConsole } from './features/console.ts';
import { imports } from './features/imports.ts';
import { loads } from './features/loads.ts';
import { mcp } from './features/mcp.ts';
import { orderReader } from './features/order-reader.ts';
import { orders } from './features/orders.ts';
import { paperwork } from './features/paperwork.ts';
import { tanks } from './features/tanks.ts';
import type { Feature } from './frame/feature.ts';

/** In the order in which they run. Those that add much to an install come last. */
export const features: Record<string, Feature> = {
  console: inTheConsole,
  board,
  loads,
  mcp,
  orderReader,
  orders,
  paperwork,
  imports,
  tanks,
};
