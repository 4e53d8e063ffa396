import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './tables.ts';

/** A query of every request, which is built once: that costs more than running it. It must not look at its values. */
export function prepared<Values extends (string | number)[], Row>(
  build: (db: Db, ...values: Values) => Compilable<Row>,
): (db: Db, ...values: Values) => Compilable<Row> {
  const templates = new WeakMap<Db, CompiledQuery<Row>>();
  return (db, ...values) => {
    const marks = values.map((_, index) => `\0${index}`);
    const template = templates.get(db) ?? build(db, ...(marks as Values)).compile();
    templates.set(db, template);
    const parameters = template.parameters.map((value) => values[marks.indexOf(value as string)] ?? value);
    return { compile: () => ({ ...template, parameters }) };
  };
}
