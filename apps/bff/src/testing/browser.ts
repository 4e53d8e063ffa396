import { parseSetCookie } from 'cookie';

/** Just enough of a browser to go through a sign-in: it keeps cookies, and follows redirects. */
export class TestBrowser {
  readonly cookies = new Map<string, string>();

  async send(url: URL | string, body?: URLSearchParams): Promise<Response> {
    const cookie = [...this.cookies]
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
      .join('; ');
    const reply = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body,
      headers: { cookie },
      redirect: 'manual',
    });
    for (const { name, value } of reply.headers.getSetCookie().map((header) => parseSetCookie(header))) {
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return reply;
  }

  /** Sends the issuer's form when it comes, and answers the first address at that path, without going there. */
  async follow(from: URL | string, form: Record<string, string>, until: string): Promise<URL> {
    const url = new URL(from);
    if (url.pathname === until) return url;
    const reply = await this.send(
      url,
      url.pathname.startsWith('/interaction/') ? new URLSearchParams(form) : undefined,
    );
    const location = reply.headers.get('location');
    if (!location) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
    return this.follow(new URL(location, url), form, until);
  }
}
