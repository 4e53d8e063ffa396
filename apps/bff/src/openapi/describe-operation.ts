import { bulkResult } from '@ullage/contract/gate';
import { type OperationName, operations } from '@ullage/contract/operations';
import type { Operation } from '@ullage/contract/operations/operation';
import { runResult } from '@ullage/contract/runs';
import { capitalized, documented } from './components.ts';
import type { JsonSchema } from './json-schema.ts';

type Content = Record<string, { schema?: JsonSchema }>;

interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  schema: JsonSchema;
}

export interface DescribedOperation {
  operationId: string;
  summary: string;
  description: string;
  tags: [string];
  security?: [];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content?: Content; headers?: object }>;
}

export const JSON_TYPE = 'application/json';
const json = (schema: JsonSchema): Content => ({ [JSON_TYPE]: { schema } });
const anyFile: Content = { '*/*': {} };

const errorAnswer: JsonSchema = {
  type: 'object',
  properties: { error: { $ref: '#/components/schemas/Error' } },
  required: ['error'],
};
export const failure = {
  description: 'A failure. Its kind says what to do next.',
  content: json(errorAnswer),
};

/** Operations are grouped by the first word of their path. */
const tagOf = ({ path, cookie }: Operation): string =>
  cookie ? 'Session' : capitalized(String(path.split('/')[2])).replaceAll('-', ' ');

function notesOn({ role, effect, checkedBy, once, cookie }: Operation): string {
  const repeats = once
    ? 'After any doubt, preview again.'
    : 'Under the same key it returns its first answer.';
  return [
    role === 'anyone' ? 'Needs no credential.' : `Needs at least the ${role} role.`,
    effect === 'check' && 'Writes nothing.',
    checkedBy && `Takes the confirm token of ${checkedBy}. ${repeats}`,
    cookie && `${capitalized(cookie)}s the sign-in cookie.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The table's flat input, parted into path, query, header and body. */
function requestOf({
  method,
  path,
  input,
  upload,
}: Operation): Pick<DescribedOperation, 'parameters' | 'requestBody'> {
  const { properties = {}, required = [], ...object } = documented(input);
  const fields = Object.entries(properties as Record<string, JsonSchema>);
  const inPath = (name: string) => path.split('/').includes(`:${name}`);
  const parameters = fields.flatMap(([name, schema]): Parameter[] => {
    if (inPath(name)) return [{ name, in: 'path', required: true, schema }];
    if (method === 'GET') return [{ name, in: 'query', required: required.includes(name), schema }];
    return name === 'idempotency_key'
      ? [{ name: 'Idempotency-Key', in: 'header', required: false, schema }]
      : [];
  });
  const inBody = fields.filter(([name]) => !inPath(name));
  if (method === 'GET' || inBody.length === 0) return { parameters };
  const body = json({
    ...object,
    properties: Object.fromEntries(inBody),
    required: required.filter((name) => !inPath(name)),
  });
  return { parameters, requestBody: { required: true, content: { ...body, ...(upload && anyFile) } } };
}

function responsesOf({
  status,
  output,
  download,
  effect,
  once,
  method,
}: Operation): DescribedOperation['responses'] {
  if (status === 204) return { 204: { description: 'Done.' }, default: failure };
  if (download) return { 200: { description: 'The file.', content: anyFile }, default: failure };
  const content = json(documented(output));
  const replayed = {
    description: 'This is the first answer to its key, given again.',
    schema: { const: 'true' },
  };
  const headers = effect === 'gated' && !once ? { 'Idempotent-Replayed': replayed } : undefined;
  const failedRun = {
    description: 'A failure or, once a run was admitted, its result with execution.error.',
    content: json({ anyOf: [errorAnswer, documented(runResult)] }),
  };
  return {
    [status ?? 200]: { description: status ? 'Created.' : 'Done.', content, headers },
    ...(output === bulkResult && {
      207: { description: 'Some items failed: see errors.', content, headers },
    }),
    default: output === runResult && method === 'POST' ? failedRun : failure,
  };
}

export function describeOperation(name: OperationName): DescribedOperation {
  const operation = operations[name];
  return {
    operationId: name,
    summary: operation.summary,
    description: notesOn(operation),
    tags: [tagOf(operation)],
    security: operation.role === 'anyone' ? [] : undefined,
    ...requestOf(operation),
    responses: responsesOf(operation),
  };
}
