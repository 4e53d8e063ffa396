import type { OperationName } from '@ullage/contract/operations';
import { accountHandlers } from './accounts/handlers.ts';
import { boardHandlers } from './board/handlers.ts';
import type { Handler } from './call.ts';
import { exportHandlers } from './exports/handlers.ts';
import { operationHandlers } from './gated-writes/handlers.ts';
import { connectionHandlers } from './handoffs/connections.ts';
import { handoffHandlers } from './handoffs/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { acknowledgedHandlers } from './loads/acknowledged.ts';
import { changeHandlers } from './loads/change.ts';
import { bulkChangeHandlers } from './loads/change-many.ts';
import { createHandlers } from './loads/create.ts';
import { bulkCreateHandlers } from './loads/create-many.ts';
import { readHandlers } from './loads/read.ts';
import { tripSheetHandlers } from './loads/trip-sheet.ts';
import { orderHandlers } from './orders/handlers.ts';
import { recordHandlers } from './records/handlers.ts';
import { decideHandlers } from './reviews/decide-handlers.ts';
import { reviewHandlers } from './reviews/handlers.ts';
import { runHandlers } from './runs/handlers.ts';
import { suggestionHandlers } from './suggestions/handlers.ts';
import { buildContextHandlers } from './tanks/build-context.ts';
import { forecastHandlers } from './tanks/forecasts.ts';
import { readingHandlers } from './tanks/reading-handlers.ts';

/** Every operation but `decline`, which concerns only the BFF's tokens. */
export const handlers: { [Name in Exclude<OperationName, 'decline'>]: Handler<Name> } = {
  ...accountHandlers,
  ...recordHandlers,
  ...readingHandlers,
  ...buildContextHandlers,
  ...forecastHandlers,
  ...suggestionHandlers,
  ...readHandlers,
  ...acknowledgedHandlers,
  ...tripSheetHandlers,
  ...createHandlers,
  ...bulkCreateHandlers,
  ...changeHandlers,
  ...bulkChangeHandlers,
  ...boardHandlers,
  ...operationHandlers,
  ...runHandlers,
  ...orderHandlers,
  ...reviewHandlers,
  ...decideHandlers,
  ...handoffHandlers,
  ...connectionHandlers,
  ...importHandlers,
  ...exportHandlers,
};
