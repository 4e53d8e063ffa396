import type { Tool } from '@modelcontextprotocol/server';
import { refusal } from '@ullage/contract/errors';
import { type OperationName, operations } from '@ullage/contract/operations';
import { parse } from '@ullage/contract/parse';
import * as z from 'zod';
import { jsonSchemaOf } from '../openapi/json-schema.ts';

interface Offer {
  operation: OperationName;
  /** What a model needs to know beyond the operation's summary. */
  advice?: string;
  /** Its page, where no limit is given. HTTP's would crowd a model's context. */
  limit?: number;
}

const offers: Record<string, Offer> = {
  build_context: {
    operation: 'getBuildContext',
    advice: 'Start here: it has the ids of the tanks, products and crew, and the room in each tank.',
  },
  list_loads: { operation: 'listLoads', advice: 'Narrow it with day, status or q.', limit: 10 },
  get_load: { operation: 'getLoad', advice: 'It has the version and the allowed transitions.' },
  get_load_history: { operation: 'listLoadHistory', limit: 20 },
  validate_load: {
    operation: 'validateLoad',
    advice: 'Correct the errors, and show the user every warning.',
  },
  create_load: { operation: 'createLoad', advice: 'Send the very load that validate_load was given.' },
  validate_loads_bulk: { operation: 'validateLoads', advice: 'The token comes even if some have errors.' },
  create_loads_bulk: {
    operation: 'createLoads',
    advice: 'Report success_count of total_count, and each entry of errors.',
  },
  preview_change: { operation: 'previewChange', advice: 'Use it to dispatch, hold, cancel or edit a load.' },
  execute_change: {
    operation: 'executeChange',
    advice: 'Send the very change that preview_change was given.',
  },
  decline: { operation: 'decline', advice: 'Call it when the user refuses what you validated or previewed.' },
  get_operation: { operation: 'getOperation', advice: 'Call it after uncertain_effect, before any retry.' },
  list_suggestions: {
    operation: 'listSuggestions',
    advice: 'To create one, take its load through validate_load and create_load.',
    limit: 10,
  },
  submit_order: {
    operation: 'startRun',
    advice: "Pass the customer's words unchanged. needs_review is a valid outcome: do not submit it again.",
  },
  list_reviews: { operation: 'listReviews', advice: 'A supervisor decides them in the console.', limit: 3 },
  get_review: { operation: 'getReview' },
};

/** One tool stands for all of these, which take the same arguments. */
const lists = {
  sites: 'listSites',
  tanks: 'listTanks',
  products: 'listProducts',
  terminals: 'listTerminals',
  drivers: 'listDrivers',
  tractors: 'listTractors',
  trailers: 'listTrailers',
} as const;
const kindOfList = z.object({ kind: z.enum(Object.keys(lists) as (keyof typeof lists)[]) });
const LOOK_UP_LIMIT = 20;

function describe(name: string, { operation, advice, limit }: Offer): Tool {
  const { summary, input, effect, once } = operations[operation];
  const inputSchema = jsonSchemaOf(input);
  if (limit) Object.assign(inputSchema.properties?.limit ?? {}, { default: limit });
  return {
    name,
    description: advice ? `${summary} ${advice}` : summary,
    // No outputSchema: a version 1 client would hold failures to it as well, and lose them.
    inputSchema: inputSchema as Tool['inputSchema'],
    annotations: {
      readOnlyHint: effect === 'read' || effect === 'check',
      destructiveHint: Boolean(once),
      idempotentHint: effect === 'gated' && !once,
      openWorldHint: false,
    },
  };
}

function describeLookUp(): Tool {
  const tool = describe('look_up', { operation: lists.tanks, limit: LOOK_UP_LIMIT });
  const { properties, required } = jsonSchemaOf(kindOfList);
  return {
    ...tool,
    description: 'Find records by name or code, to get their ids. Only tanks take site_id.',
    inputSchema: {
      ...tool.inputSchema,
      properties: { ...properties, ...tool.inputSchema.properties },
      required,
    },
  } as Tool;
}

export const tools: Tool[] = [
  describeLookUp(),
  ...Object.entries(offers).map(([name, offer]) => describe(name, offer)),
];

export interface OperationCall {
  operation: OperationName;
  input: Record<string, unknown>;
}

/** The operation behind a tool call. Its arguments are checked where those of HTTP are. */
export function operationBehind(name: string, given: unknown): OperationCall {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw refusal('VALIDATION', 'The arguments must be a JSON object.');
  if (name === 'look_up') {
    const { kind, ...query } = given as Record<string, unknown>;
    return { operation: lists[parse(kindOfList, { kind }).kind], input: { limit: LOOK_UP_LIMIT, ...query } };
  }
  const offer = Object.hasOwn(offers, name) && offers[name];
  if (!offer)
    throw refusal('REF_NOT_FOUND', 'There is no such tool.', { hint: 'List the tools for their names.' });
  return { operation: offer.operation, input: { ...(offer.limit && { limit: offer.limit }), ...given } };
}
