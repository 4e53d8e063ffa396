import { Validator } from '@seriousme/openapi-schema-validator';
import { attempt, furnish } from '@testing/every-operation';
import { startStack } from '@testing/stack';
import { requestFor } from '@ullage/contract/client';
import { operationNames, operations } from '@ullage/contract/operations';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, expect, test } from 'vitest';

const stack = await startStack();
afterAll(stack.stop);
const { keys, inputs } = await furnish(stack);
const document = await (await fetch(`${stack.url}/api/openapi.json`)).json();
const described = Object.fromEntries(
  Object.values(document.paths).flatMap((methods) =>
    Object.values(methods).map((one) => [one.operationId, one]),
  ),
);

const ajv = new Ajv2020({
  strict: false,
  validateFormats: false,
  code: { optimize: false },
  inlineRefs: false,
});
ajv.addSchema({ $id: 'api', components: document.components });
function faultsOf(value, { content }) {
  const schema = JSON.stringify(content['application/json'].schema).replaceAll('"#/', '"api#/');
  return ajv.validate(JSON.parse(schema), value) ? [] : ajv.errors;
}

test('the document is valid OpenAPI 3.1, and needs no credential', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

test('a load to be validated is described whole, and its key as a header', () => {
  expect(described.validateLoad).toMatchObject({ parameters: [{ name: 'Idempotency-Key', in: 'header' }] });
  expect(faultsOf({ load: { assignments: [{}] } }, described.validateLoad.requestBody)).toMatchObject([
    { instancePath: '/load/assignments/0', params: { missingProperty: 'site_id' } },
  ]);
});

const tried = operationNames.filter(
  (name) => !operations[name].download && (name in inputs || operations[name].effect === 'read'),
);

test.each(tried)('%s takes and answers what the document says', async (name) => {
  const { requestBody, responses } = described[name];
  const input = inputs[name] ?? {};
  if (requestBody) expect(faultsOf(JSON.parse(requestFor(name, input).body), requestBody)).toEqual([]);
  const { status, text } = await attempt(stack.url, keys.admin, name, input);
  const response = status < 400 ? responses[status] : responses.default;
  if (status === 204) expect(response.content).toBeUndefined();
  else expect(faultsOf(JSON.parse(text), response)).toEqual([]);
});

test('the reference page has every operation, no broken link, and nothing from elsewhere', async () => {
  const page = await (await fetch(`${stack.url}/api/docs`)).text();
  const all = (pattern) => [...page.matchAll(pattern)].map(([, found]) => found);
  expect(all(/ id="([^"]+)"/g)).toEqual(
    expect.arrayContaining([...operationNames, ...all(/href="#([^"]+)"/g)]),
  );
  expect(all(/(?:href|src)="([^#][^"]*)"/g)).toEqual(['/icon.svg', '/api/openapi.json']);
});
