import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@ullage/e2e/kit/processes';

/** Ways to break the built product, to show that the checker can fail: what to find, and what to put there. */
export const sabotages = {
  keys: [/function keepKeys\(.*\{/, '$& return;'],
  warnings: [/throw unacknowledged\(warnings\);/, ';'],
  versions: [/if \(version !== void 0 && version !== load\.version\)/, 'if (false)'],
  history: [/inserts\("history", written/, '$&.slice(0, 1)'],
} satisfies Record<string, [RegExp, string]>;

export type Sabotage = keyof typeof sabotages;

/** A broken copy of the built command. It lies where it still finds the SQLite driver. */
export function sabotaged(name: Sabotage): string {
  const folder = join(ROOT, 'node_modules/.cache', `ullage-without-${name}`);
  cpSync(join(ROOT, 'dist'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  const [find, put] = sabotages[name];
  const files = readdirSync(folder).flatMap((file) => (file.endsWith('.js') ? join(folder, file) : []));
  const found = files.filter((file) => find.test(readFileSync(file, 'utf8')));
  if (found.length === 0) throw new Error(`The build no longer holds ${find}.`);
  for (const file of found) writeFileSync(file, readFileSync(file, 'utf8').replace(find, put));
  return join(folder, 'ullage.js');
}
