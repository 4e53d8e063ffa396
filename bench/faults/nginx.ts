import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@testing/postgres';
import { ROOT } from '@ullage/e2e/kit/processes';

export const NGINX = ['/usr/sbin/nginx', '/opt/homebrew/bin/nginx'].find(existsSync);

/** Runs the manual's own configuration, with its addresses moved to loopback and without TLS. */
export async function startNginx(
  folder: string,
  bffUrls: string[],
): Promise<{ url: string; stop(): Promise<void> }> {
  if (!NGINX) throw new Error('nginx is not installed.');
  const address = `127.0.0.1:${await freePort()}`;
  const hosts = bffUrls.map((url) => new URL(url).host);
  const site = readFileSync(join(ROOT, 'docs/nginx.conf'), 'utf8')
    .replace(/server [\d.]+:4280/g, () => `server ${hosts.shift()}`)
    .replace(/listen .*;/, `listen ${address};`)
    .replace(/ssl_.*;/g, '');
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; pid nginx.pid; events {} http { access_log off; ${folders.join(' ')}\n${site}}`,
  );
  // Its workers give up root.
  chmodSync(folder, 0o755);
  const child = spawn(NGINX, ['-p', folder, '-c', file, '-e', 'nginx.log'], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  return { url: `http://${address}`, stop: async () => void (child.kill() && (await exited)) };
}
