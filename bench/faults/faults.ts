import { setTimeout } from 'node:timers/promises';
import { type Handling, loseReply, passOn } from '@testing/proxy';
import pg from 'pg';
import { oneOf, type Random } from '../frame/random.ts';
import type { Layout, Part } from './layout.ts';

const TRAFFIC_SHARE = 0.02;

async function dropConnections(connectionString: string): Promise<void> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(`select pg_terminate_backend(pid) from pg_stat_activity
    where backend_type = 'client backend' and pid <> pg_backend_pid()`);
  await client.end();
}

/** Breaks things from outside, while it is `on`, and counts what it did. */
export class Faults {
  on = false;
  readonly counts = { process: {} as Record<string, number>, traffic: {} as Record<string, number> };

  constructor(private readonly random: Random) {}

  #wait = () => setTimeout(this.random() * 400);

  #choose<Fault>(counts: Record<string, number>, faults: Record<string, Fault>): Fault {
    const [name, fault] = oneOf(this.random, Object.entries(faults));
    counts[name] = (counts[name] ?? 0) + 1;
    return fault;
  }

  #sometimes =
    (faults: Record<string, Handling>): Handling =>
    (passing) =>
      (this.on && this.random() < TRAFFIC_SHARE ? this.#choose(this.counts.traffic, faults) : passOn)(
        passing,
      );

  readonly #onAnyLink: Record<string, Handling> = {
    'request lost': ({ cut }) => cut(),
    'reply lost': loseReply,
    delayed: (passing) => this.#wait().then(() => passOn(passing)),
  };

  readonly traffic = {
    toBff: this.#sometimes(this.#onAnyLink),
    toBackend: this.#sometimes({
      ...this.#onAnyLink,
      'delivered after a cut': async ({ cut, deliver }) => {
        cut();
        await this.#wait().then(deliver);
      },
      'delivered twice': async (passing) => {
        await passOn(passing);
        await this.#wait().then(passing.deliver);
      },
    }),
  };

  /** One fault of a process or the database. It resolves when that is running again. */
  async strike({ parts, cluster }: Layout): Promise<void> {
    const part = oneOf(this.random, parts);
    const ending = (signal: NodeJS.Signals) => () => part.server.stop(signal).then(part.start);
    const freeze = async ({ server: { pid } }: Part) => {
      process.kill(pid, 'SIGSTOP');
      await this.#wait();
      process.kill(pid, 'SIGCONT');
    };
    const database = cluster && {
      'PostgreSQL crashed': cluster.crash,
      'PostgreSQL connections cut': () => dropConnections(cluster.url),
    };
    const others = {
      [`${part.name} stopped`]: ending('SIGTERM'),
      [`${part.name} frozen`]: () => freeze(part),
    };
    const kills = { [`${part.name} killed`]: ending('SIGKILL') };
    await this.#choose<() => unknown>(
      this.counts.process,
      this.random() < 0.5 ? kills : { ...others, ...database },
    )();
  }
}
