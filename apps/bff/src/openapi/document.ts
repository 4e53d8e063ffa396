import { operationNames, operations } from '@ullage/contract/operations';
import { version } from '../../../../package.json';
import { SESSION_COOKIE } from '../http/origin.ts';
import { sharedSchemas } from './components.ts';
import { type DescribedOperation, describeOperation, failure } from './describe-operation.ts';

const description = `Send a key in X-API-Key, or a token in Authorization: Bearer; never both.

A load is written in two steps. Validate or preview it, show a person any warnings, and send the same payload with the confirm token that came back.

Lists answer items and next_cursor. Quantities are US gallons. Every failure is an Error under the field error: act on its kind, never on its message.`;

const securitySchemes = {
  key: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
  bearer: {
    type: 'http',
    scheme: 'bearer',
    description: 'An API key, or an access token from the OpenID Connect issuer.',
  },
  cookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
};

/** A stream, and so not in the table. */
const streamEvents: DescribedOperation = {
  operationId: 'streamEvents',
  summary: "Hear of the organization's changes, as server-sent events.",
  description:
    'Needs at least the viewer role. Each event holds the loads that changed, and the other topics.',
  tags: ['Events'],
  parameters: [
    {
      name: 'Last-Event-ID',
      in: 'header',
      required: false,
      schema: { type: 'string', description: 'The first event then holds what was missed since.' },
    },
  ],
  responses: { 200: { description: 'The stream.', content: { 'text/event-stream': {} } }, default: failure },
};

const paths: Record<string, Record<string, DescribedOperation>> = {};
for (const name of operationNames) {
  const { method, path: route } = operations[name];
  const path = route.replace(/:(\w+)/g, '{$1}');
  paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(name) };
}
paths['/api/events'] = { get: streamEvents };

export const openApiDocument = {
  openapi: '3.1.0',
  info: {
    title: 'Ullage API',
    version,
    description,
    license: { name: 'MIT', identifier: 'MIT' },
  },
  servers: [{ url: '/' }],
  security: Object.keys(securitySchemes).map((name) => ({ [name]: [] })),
  paths,
  components: { schemas: sharedSchemas, securitySchemes },
};
