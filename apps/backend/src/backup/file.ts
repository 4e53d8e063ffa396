// A backup is gzipped JSON, a value a line: the heading, then each table's name and columns before its rows.
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { refusal } from '@ullage/contract/errors';
import split from 'split2';
import * as z from 'zod';

const heading = z.object({ ullage_backup: z.literal(1), format: z.array(z.string()).min(1) });
const part = z.union([z.array(z.unknown()), z.object({ table: z.string(), columns: z.array(z.string()) })]);

export type Heading = z.infer<typeof heading>;
export type Part = z.infer<typeof part>;

async function* linesOf<Line>(file: string, schema: z.ZodType<Line>, start: number): AsyncGenerator<Line> {
  const lines = split(JSON.parse);
  // Its failure comes out of the lines.
  pipeline(createReadStream(file), createGunzip(), lines).catch(() => {});
  try {
    let number = 0;
    for await (const line of lines) if (number++ >= start) yield schema.parse(line);
    if (number === 0) throw new Error('empty');
  } catch {
    const problem = existsSync(file) ? 'is not a whole Ullage backup' : 'does not exist';
    throw refusal('VALIDATION', `${file} ${problem}. Nothing was changed.`);
  }
}

export async function readHeading(file: string): Promise<Heading> {
  const lines = linesOf(file, heading, 0);
  const { value } = await lines.next();
  await lines.return(undefined);
  return value;
}

/** Damage may show only at the very end, where gzip keeps its checksum. */
export const readParts = (file: string): AsyncGenerator<Part> => linesOf(file, part, 1);

/** The file appears once it is whole and on the disk. It replaces an earlier backup, and nothing else. */
export async function writeBackup(file: string, batches: AsyncIterable<(Heading | Part)[]>): Promise<void> {
  if (statSync(file, { throwIfNoEntry: false })?.size) {
    await readHeading(file).catch(() => {
      throw refusal('VALIDATION', `${file} exists, and is not a backup.`, { hint: 'Choose another name.' });
    });
  }
  async function* text(): AsyncGenerator<string> {
    for await (const batch of batches) yield batch.map((line) => `${JSON.stringify(line)}\n`).join('');
  }
  const partial = `${file}.${process.pid}.partial`;
  try {
    await pipeline(text, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
