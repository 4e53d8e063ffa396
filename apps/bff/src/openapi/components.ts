import { actor, organization, session } from '@ullage/contract/accounts';
import { errorBody } from '@ullage/contract/errors';
import { fieldError, warning } from '@ullage/contract/findings';
import { bulkResult } from '@ullage/contract/gate';
import { change, difference, load, loadDraft } from '@ullage/contract/loads';
import { nounOf, reading, recordKinds, records } from '@ullage/contract/records';
import { review } from '@ullage/contract/reviews';
import { decision, order, partialDraft, runResult } from '@ullage/contract/runs';
import type * as z from 'zod';
import { type JsonSchema, jsonSchemaOf } from './json-schema.ts';

export const capitalized = (word: string): string => word.replace(/^./, (first) => first.toUpperCase());

/** The shapes that several operations share, so that a generated client has one type for each. */
const named: [string, z.ZodType][] = Object.entries({
  Error: errorBody,
  Warning: warning,
  FieldError: fieldError,
  LoadDraft: loadDraft,
  Load: load,
  Change: change,
  Difference: difference,
  BulkResult: bulkResult,
  ...Object.fromEntries(recordKinds.map((kind) => [capitalized(nounOf(kind)), records[kind]])),
  Reading: reading,
  RunResult: runResult,
  Decision: decision,
  PartialDraft: partialDraft,
  Order: order,
  Review: review,
  Session: session,
  Actor: actor,
  Organization: organization,
});

const references = new Map(named.map(([name, schema]) => [schema, `#/components/schemas/${name}`]));

export const sharedSchemas: Record<string, JsonSchema> = Object.fromEntries(
  named.map(([name, schema]) => [name, jsonSchemaOf(schema, references)]),
);

/** A schema as the document gives it: by its name, if it has one. */
export const documented = (schema: z.ZodType): JsonSchema =>
  references.has(schema) ? { $ref: references.get(schema) } : jsonSchemaOf(schema, references);
