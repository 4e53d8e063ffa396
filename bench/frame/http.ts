import { Pool } from 'undici';

/** The lightest client at hand, since it shares the machine with what it measures. */
export class Http {
  readonly #pool: Pool;

  constructor(
    url: string,
    private readonly headers: Record<string, string> = {},
  ) {
    this.#pool = new Pool(url, { connections: 16 });
  }

  /** A GET or, with a body, a POST. Any answer but a success throws. */
  async text(path: string, body?: unknown): Promise<string> {
    const reply = await this.#pool.request({
      path,
      method: body ? 'POST' : 'GET',
      headers: { ...this.headers, 'content-type': 'application/json' },
      body: body ? JSON.stringify(body) : undefined,
    });
    const text = await reply.body.text();
    if (reply.statusCode >= 300)
      throw new Error(`${path} answered ${reply.statusCode}: ${text.slice(0, 500)}`);
    return text;
  }

  async json<Answer>(path: string, body?: unknown): Promise<Answer> {
    return JSON.parse(await this.text(path, body));
  }
}
