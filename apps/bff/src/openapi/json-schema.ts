import { judgedAgainst } from '@ullage/contract/fields';
import * as z from 'zod';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A contract schema as JSON Schema. Each part of it that is in `references` becomes that `$ref`. */
export function jsonSchemaOf(root: z.core.$ZodType, references = new Map<object, string>()): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(root, {
    // The output form would forbid further fields, and answers may gain them.
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // Ours use Unicode classes, which few other languages can compile.
      delete jsonSchema.pattern;
      const meant = judgedAgainst.get(zodSchema);
      const $ref = zodSchema !== root && references.get(meant ?? zodSchema);
      if ($ref) {
        for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
        jsonSchema.$ref = $ref;
      } else if (meant) Object.assign(jsonSchema, jsonSchemaOf(meant, references));
    },
  });
  return described;
}
