import type * as z from 'zod';
import { accountOperations } from './operations/accounts.ts';
import { boardOperations } from './operations/board.ts';
import { handoffOperations } from './operations/handoffs.ts';
import { importOperations } from './operations/imports.ts';
import { loadOperations } from './operations/loads.ts';
import type { Operation } from './operations/operation.ts';
import { paperworkOperations } from './operations/paperwork.ts';
import { peopleOperations } from './operations/people.ts';
import { recordOperations } from './operations/records.ts';
import { reviewOperations } from './operations/reviews.ts';
import { runOperations } from './operations/runs.ts';
import { tankOperations } from './operations/tanks.ts';

const table = {
  ...accountOperations,
  ...peopleOperations,
  ...paperworkOperations,
  ...recordOperations,
  ...loadOperations,
  ...boardOperations,
  ...tankOperations,
  ...runOperations,
  ...reviewOperations,
  ...handoffOperations,
  ...importOperations,
};

export type OperationName = keyof typeof table;
/** What a caller sends. */
export type Input<Name extends OperationName> = z.input<(typeof table)[Name]['input']>;
/** The same once checked, with defaults filled in. */
export type ParsedInput<Name extends OperationName> = z.output<(typeof table)[Name]['input']>;
export type Output<Name extends OperationName> = z.output<(typeof table)[Name]['output']>;

/** Everything that Ullage does, declared once. */
export const operations: Record<OperationName, Operation> = table;
export const operationNames = Object.keys(table) as OperationName[];
