import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { COMMAND, ROOT } from './processes.ts';

const succeeds = (command: string) =>
  spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function getChromium(): string {
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const ways = [
    'pnpm --filter @ullage/e2e exec playwright install --no-shell chromium',
    `${asRoot}apt-get update && ${asRoot}apt-get install -y chromium`,
  ];
  let found = findChromium();
  for (const way of ways) if (!found && succeeds(way)) found = findChromium();
  if (!found) throw new Error('Chromium could not be found or installed. Install it, or set CHROMIUM_PATH.');
  return found;
}

/** Runs once before the tests: makes sure that there is a build to test and a browser to test it in. */
export default function setUp(): void {
  const built = existsSync(COMMAND) && existsSync(join(ROOT, 'dist/console/index.html'));
  if (!built && !succeeds('pnpm build')) throw new Error('The build failed.');
  process.env.CHROMIUM_PATH ||= getChromium();
}
