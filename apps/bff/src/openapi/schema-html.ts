import text from 'escape-html';
import type { JsonSchema } from './json-schema.ts';

const choicesOf = (schema: JsonSchema) => schema.anyOf ?? schema.oneOf;

function typeOf(schema: JsonSchema): string {
  const { $ref, type, format, items } = schema;
  const name = $ref?.split('/').at(-1);
  if (name) return `<a href="#${name}">${name}</a>`;
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => text(JSON.stringify(value))).join(' | ');
  const choices = choicesOf(schema);
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (type === 'array') return `list of ${typeOf(items as JsonSchema)}`;
  return format ?? [type ?? 'anything'].flat().join(' | ');
}

function limitsOf(schema: JsonSchema): string[] {
  const { minimum, maximum, maxItems, maxLength } = schema;
  const figure = (value: number) => value.toLocaleString('en-US');
  return [
    minimum !== undefined && maximum !== undefined && `${figure(minimum)} to ${figure(maximum)}`,
    maxItems && `up to ${figure(maxItems)}`,
    maxLength && `up to ${figure(maxLength)} characters`,
    schema.default !== undefined && `default ${JSON.stringify(schema.default)}`,
    ...(choicesOf(schema)?.flatMap(limitsOf) ?? []),
  ].filter((limit) => typeof limit === 'string');
}

/** The fields inside a schema. Those of a named one are behind its link. */
function fieldsOf(schema: JsonSchema): string {
  if (schema.items) return fieldsOf(schema.items as JsonSchema);
  const choices = choicesOf(schema)?.map(fieldsOf);
  if (choices) return choices.filter(Boolean).join('<p class="note">or</p>');
  const fields = Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>).map(
    ([name, field]) => fieldHtml(name, field, schema.required?.includes(name) ? 'required' : ''),
  );
  return fields.length > 0 ? `<ul>${fields.join('')}</ul>` : '';
}

export function fieldHtml(name: string, schema: JsonSchema, ...notes: string[]): string {
  const note = [...notes, ...limitsOf(schema)].filter(Boolean).join(' · ');
  const description = schema.description ? `<p>${text(schema.description)}</p>` : '';
  return `<li><b>${text(name)}</b> <code>${typeOf(schema)}</code> <span class="note">${text(note)}</span>${description}${fieldsOf(schema)}</li>`;
}

export const schemaHtml = (schema: JsonSchema): string =>
  fieldsOf(schema) || `<p><code>${typeOf(schema)}</code></p>`;
