import { randomUUID } from 'node:crypto';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { LRUCache } from 'lru-cache';
import { askInSession } from './ask.ts';
import { mcpServer } from './server.ts';

export interface McpSession {
  transport: NodeStreamableHTTPServerTransport;
  actorId: string;
  /** The last one that was seen to be that actor's. An access token is renewed within a session. */
  credential?: string;
}

const SESSIONS = 5000;
const SESSIONS_AN_ACTOR = 100;
const IDLE_MS = 24 * 3_600_000;

/** A client of a 2025 revision can be asked something only within a session. No other client needs one. */
export class Sessions {
  readonly #byId = new LRUCache<string, McpSession>({
    max: SESSIONS,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    disposeAfter: ({ transport }) => void transport.close(),
  });

  constructor(private readonly stopping: AbortSignal) {}

  find(id: string): McpSession | undefined {
    return this.#byId.get(id);
  }

  /** The session is kept once its transport has accepted an `initialize`. */
  async open(actorId: string): Promise<McpSession> {
    const transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => this.#keep(id, session),
      onsessionclosed: (id) => void this.#byId.delete(id),
    });
    const session: McpSession = { transport, actorId };
    await mcpServer((context) => askInSession(context, this.stopping)).connect(transport);
    return session;
  }

  #keep(id: string, session: McpSession): void {
    this.#byId.set(id, session);
    const theirs = [...this.#byId].filter(([, { actorId }]) => actorId === session.actorId);
    for (const [idlest] of theirs.slice(SESSIONS_AN_ACTOR)) this.#byId.delete(idlest);
  }
}
