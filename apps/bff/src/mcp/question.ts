import { fieldLabel, type Warning } from '@ullage/contract/findings';
import type { Change, Difference, LoadDraft } from '@ullage/contract/loads';
import type { Grant } from '../gate/tokens.ts';
import { figure, loadInWords } from './load-in-words.ts';
import type { OperationCall } from './tools.ts';
import type { Visit } from './visit.ts';

/** How many loads of a bulk write are spelled out. */
const SHOWN = 10;

const warningLines = (warnings: Warning[] = []) => warnings.map(({ message }) => `Warning: ${message}`);

async function aboutLoad(load: LoadDraft, warnings: Warning[] | undefined, { gateway, origin }: Visit) {
  const sites = new Set(load.assignments.map(({ site_id }) => site_id));
  const contexts = await Promise.all(
    [...sites].map((site) => gateway.output('getBuildContext', { site }, origin)),
  );
  return [...loadInWords(load, contexts), ...warningLines(warnings)].join('\n');
}

async function aboutLoads(
  loads: LoadDraft[],
  { items, warnings }: Grant,
  only: number[] | undefined,
  visit: Visit,
) {
  const listed = only && new Set(only);
  const written = loads
    .map((load, index) => ({ load, index, found: warnings[index] ?? [] }))
    .filter(({ index }) => items[index]?.errors.length === 0 && !items[index].existing)
    .filter(({ index, found }) => found.length === 0 || !listed || listed.has(index))
    .sort((a, b) => b.found.length - a.found.length);
  const rest = written.slice(SHOWN);
  const counts = new Map<string, number>();
  for (const { rule } of rest.flatMap(({ found }) => found)) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const tally = [...counts].map(
    ([rule, count]) => `\nWarning: ${rule.replaceAll('_', ' ')} (${figure(count)})`,
  );

  return [
    `Create ${figure(written.length)} of ${figure(loads.length)} loads?`,
    written.length < loads.length && 'The others have errors, are already in, or were not acknowledged.',
    ...(await Promise.all(
      written
        .slice(0, SHOWN)
        .map(async ({ load, index, found }) => `Load ${index + 1}\n${await aboutLoad(load, found, visit)}`),
    )),
    rest.length > 0 && `And ${figure(rest.length)} more.${tally.join('')}`,
  ];
}

function differenceLine({ field, from, to, from_name, to_name }: Difference): string {
  const shown = (value: unknown) => (value === undefined || value === null ? 'none' : JSON.stringify(value));
  const [, stop, line] = /assignments\[(\d+)\](?:\.line_items\[(\d+)\])?/.exec(field) ?? [];
  const place = [stop && `Stop ${Number(stop) + 1}`, line && `line ${Number(line) + 1}`, fieldLabel(field)];
  return `${place.filter(Boolean).join(', ')}: ${from_name ?? shown(from)} → ${to_name ?? shown(to)}`;
}

async function aboutChange(
  id: unknown,
  change: Change,
  { items, warnings }: Grant,
  { gateway, origin }: Visit,
) {
  const { number, assignments } = await gateway.output('getLoad', { id }, origin);
  const reason =
    change.action === 'transition' && change.reason ? [`Reason: ${JSON.stringify(change.reason)}`] : [];
  return [
    `Change ${number}, for ${assignments.map(({ site_name }) => site_name).join(' and ')}?`,
    [...(items[0]?.diff ?? []).map(differenceLine), ...reason, ...warningLines(warnings[0])].join('\n'),
  ];
}

/** What the user reads before a write. The payload has passed the gate, so it is the one that was judged. */
export async function questionAbout(
  { operation, input }: OperationCall,
  grant: Grant,
  only: number[] | undefined,
  visit: Visit,
): Promise<string> {
  const paragraphs =
    operation === 'createLoad'
      ? ['Create this load?', await aboutLoad(input.load as LoadDraft, grant.warnings[0], visit)]
      : operation === 'createLoads'
        ? await aboutLoads(input.loads as LoadDraft[], grant, only, visit)
        : await aboutChange(input.id, input.change as Change, grant, visit);
  const warned = grant.warnings.some((found) => found.length > 0);
  return [...paragraphs, warned && 'Saving acknowledges the warnings.'].filter(Boolean).join('\n\n');
}
