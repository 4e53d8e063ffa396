import * as z from 'zod';
import { type FieldError, fieldLabel, refuseAny } from './findings.ts';

const MAX_SHAPE_ERRORS = 100;

const expectations: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
};

const isBlank = (value: unknown) =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

const valueAt = (root: unknown, path: PropertyKey[]) =>
  path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root);

const figure = (value: number | bigint) => value.toLocaleString('en-US');

function describe(issue: z.core.$ZodIssue, input: unknown): FieldError[] {
  const field = z.core.toDotPath(issue.path);
  const label = fieldLabel(field) || 'input';
  const wrong = (problem: string): FieldError[] => [
    { kind: 'VALIDATION', field, rule: 'invalid_format', message: `The ${label} ${problem}.` },
  ];
  const outOfRange = (problem: string, extra: FieldError['extra']): FieldError[] => [
    { kind: 'OUT_OF_RANGE', field, rule: 'out_of_range', message: `The ${label} ${problem}.`, extra },
  ];

  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      kind: 'VALIDATION',
      field: z.core.toDotPath([...issue.path, key.slice(0, 100)]),
      rule: 'unknown_field',
      message: `There is no field named ${JSON.stringify(key.slice(0, 100))}.`,
      hint: 'Check its spelling, or leave it out.',
    }));
  }
  const value = valueAt(input, issue.path);
  if (isBlank(value) || (issue.code === 'too_small' && Array.isArray(value))) {
    return [{ kind: 'MISSING_FIELD', field, rule: 'required', message: `Enter the ${label}.` }];
  }
  switch (issue.code) {
    case 'invalid_type':
      return wrong(`must be ${expectations[issue.expected] ?? 'of another type'}`);
    case 'invalid_value':
      return wrong(`must be one of: ${issue.values.join(', ')}`);
    case 'too_small':
      return wrong(`needs at least ${figure(issue.minimum)} characters`);
    case 'too_big':
      return issue.origin === 'array'
        ? outOfRange(`may number ${figure(issue.maximum)} at most`, { min: 0, max: issue.maximum })
        : wrong(`may have ${figure(issue.maximum)} characters at most`);
    case 'custom':
      return issue.params
        ? outOfRange(`must be from ${figure(issue.params.min)} to ${figure(issue.params.max)}`, issue.params)
        : wrong(issue.message);
    default:
      return wrong(issue.message);
  }
}

type Checked<Value> = { value: Value; errors?: undefined } | { value?: undefined; errors: FieldError[] };

/** Checks a value's shape. Each fault comes back in our own words, at its field, once. */
export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): Checked<z.output<Schema>> {
  // A schema's own phrase wins; this one stands in for the library's.
  const result = schema.safeParse(input, { error: () => 'is not valid' });
  if (result.success) return { value: result.data };
  const errors = result.error.issues.slice(0, MAX_SHAPE_ERRORS).flatMap((issue) => describe(issue, input));
  // A misspelt field explains the missing one, so it goes first.
  const unknown = errors.filter(({ rule }) => rule === 'unknown_field').slice(0, MAX_SHAPE_ERRORS);
  return { errors: [...new Map([...unknown, ...errors].map((error) => [error.field, error])).values()] };
}

/** Like `check`, but throws. */
export function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { value, errors = [] } = check(schema, input);
  refuseAny(errors);
  return value as z.output<Schema>;
}
