import * as z from 'zod';
import type { Role } from '../accounts.ts';
import { id, page, pageQuery, queryFlag, version } from '../fields.ts';
import { reading, readingInput, recordInputs, records } from '../records.ts';
import type { OperationGroup } from './operation.ts';

/** The four operations that every kind of record has, named after it: `listSites`, `getSite`, and so on. */
function keeping<
  Noun extends string,
  Shape extends z.ZodRawShape,
  Stored extends z.ZodType,
  Filters extends z.ZodRawShape,
>(
  Noun: Noun,
  input: z.ZodObject<Shape, z.core.$strict>,
  output: Stored,
  filters: Filters,
  keeper: Role = 'admin',
) {
  const noun = Noun.toLowerCase();
  const path = `/api/${noun}s`;
  const reads = { method: 'GET', role: 'viewer', effect: 'read' } as const;
  const writes = { role: keeper, effect: 'write', output } as const;
  const named = <Name extends string, const Value>(name: Name, value: Value) =>
    ({ [name]: value }) as Record<Name, Value>;

  return {
    ...named(`list${Noun}s` as const, {
      ...reads,
      summary: `List ${noun}s, or find them by name or code with q.`,
      path,
      input: z.strictObject({ ...pageQuery, ...filters }),
      output: page(output),
    }),
    ...named(`get${Noun}` as const, {
      ...reads,
      summary: `Read one ${noun}.`,
      path: `${path}/:id`,
      input: z.strictObject({ id }),
      output,
    }),
    ...named(`create${Noun}` as const, {
      ...writes,
      summary: `Add a ${noun}.`,
      method: 'POST',
      path,
      status: 201,
      input,
    }),
    ...named(`update${Noun}` as const, {
      ...writes,
      summary: `Change the given fields of a ${noun}. With a version, only if nobody has changed it since.`,
      method: 'PATCH',
      path: `${path}/:id`,
      input: input.partial().extend({ id, version: version.optional(), defaults: z.unknown().optional() }),
    }),
  };
}

const archived = { archived: queryFlag.optional() };

export const recordOperations = {
  ...keeping('Product', recordInputs.products, records.products, archived),
  ...keeping('Terminal', recordInputs.terminals, records.terminals, archived),
  ...keeping('Site', recordInputs.sites, records.sites, archived),
  ...keeping('Tank', recordInputs.tanks, records.tanks, { ...archived, site_id: id.optional() }),
  ...keeping('Driver', recordInputs.drivers, records.drivers, archived),
  ...keeping('Tractor', recordInputs.tractors, records.tractors, archived),
  ...keeping('Trailer', recordInputs.trailers, records.trailers, archived),
  ...keeping('Reading', readingInput, reading, { tank_id: id.optional() }, 'dispatcher'),
} satisfies OperationGroup;
