import { setFlagsFromString } from 'node:v8';
import { setupToken } from '@ullage/backend/accounts/operator';
import { wholeBetween } from '@ullage/contract/fields';
import { type Command, Option } from 'commander';
import { checkedBy, dataOption, openData } from './options.ts';
import type { Address, Running } from './servers.ts';
import { logger, setting } from './settings.ts';

const { env } = process;
// Loaded only to serve, so that the other commands start sooner.
const servers = () => import('./servers.ts');
const [PUBLIC_PORT, BACKEND_PORT] = [4280, 4281];

async function beforeServing(command: Command): Promise<void> {
  // With memory to spare, V8 lets the heap grow fourfold between collections. Threefold costs little time.
  setFlagsFromString('--heap-growing-percent=200');
  // A log on a full disk must not end the server.
  process.stderr.on('error', () => {});
  const port = setting(env, 'ULLAGE_METRICS_PORT');
  if (port) await (await import('./metrics.ts')).serveMetrics({ host: command.opts().host, port });
}

const listening = (command: Command, port: number) =>
  command
    .hook('preAction', beforeServing)
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .addOption(
      new Option('--port <port>', 'the port to listen on; 0 takes a free one')
        .env('PORT')
        .default(port)
        .argParser(checkedBy(wholeBetween(0, 65_535), Number)),
    );

function announce(what: string, { url, stop }: Running): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop().then(() => process.exit()));
  console.log(`${what} is ready at ${url}`);
}

function offerSetup(token: string | undefined, url: string): void {
  const base = setting(env, 'ULLAGE_PUBLIC_URL')?.origin ?? url;
  if (token)
    console.log(`Nobody can sign in yet. This link makes the first admin, once:\n${base}/setup#${token}`);
}

export function addServeCommands(program: Command): void {
  listening(program.command('serve'), PUBLIC_PORT)
    .description('Serve the console and the API.')
    .option('--demo', 'open an invented company, in a store of its own')
    .addOption(dataOption())
    .action(async ({ demo, data, ...address }: Address & { demo?: true; data: string }) => {
      const backend = demo
        ? await (await import('@ullage/backend/demo/open')).openDemo(data, { env, log: logger(env) })
        : await openData(data);
      const token = await setupToken(backend);
      const running = await (await servers()).runBoth(backend, address);
      announce(demo ? 'The Ullage demo' : 'Ullage', running);
      offerSetup(token, running.url);
    });

  listening(program.command('backend'), BACKEND_PORT)
    .description('Run the backend alone. It answers only a BFF that holds ULLAGE_BACKEND_SECRET.')
    .addOption(dataOption())
    .action(async ({ data, ...address }: Address & { data: string }) => {
      const secret = setting(env, 'ULLAGE_BACKEND_SECRET');
      const backend = await openData(data);
      const token = await setupToken(backend);
      announce('The Ullage backend', await (await servers()).runBackend(backend, secret, address));
      offerSetup(token, "<the console's address>");
    });

  listening(program.command('bff'), PUBLIC_PORT)
    .description('Run the BFF alone, in front of the backend at ULLAGE_BACKEND_URL.')
    .action(async (address: Address) => {
      const [url, secret] = [setting(env, 'ULLAGE_BACKEND_URL'), setting(env, 'ULLAGE_BACKEND_SECRET')];
      announce('Ullage', await (await servers()).runBff(env, url, secret, address));
    });
}
