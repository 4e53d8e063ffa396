import { expect, type Page, type Route } from '@playwright/test';
import type { ErrorKind } from '@ullage/contract/errors';
import { type OperationName, operations } from '@ullage/contract/operations';

/**
 * What can go wrong between one person's browser and the server, by name. Each strikes from outside, and
 * every answer is the real server's. To stop or restart a server, use the `stack` fixture.
 */
export class Faults {
  /** The `kind` of every failure that the server has sent this browser, oldest first. */
  readonly met: ErrorKind[] = [];
  private tokensExpireAt = 0;

  constructor(private readonly page: Page) {
    page.on('response', async (response) => {
      if (response.ok() && !/\/(validate|preview)$/.test(response.url())) return;
      const body = await response.json().catch(() => undefined);
      if (body?.error) this.met.push(body.error.kind);
      if (body?.expires_at) this.tokensExpireAt = Date.parse(body.expires_at);
    });
  }

  private async onNext(name: OperationName, strike: (route: Route) => Promise<void>): Promise<void> {
    const { method, path } = operations[name];
    const pattern = new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}$`);
    let struck = false;
    await this.page.route(
      ({ pathname }) => pattern.test(pathname),
      (route) => {
        if (struck || route.request().method() !== method) return route.fallback();
        struck = true;
        return strike(route);
      },
    );
  }

  /** The next such call is carried out, and its reply never arrives. */
  loseReply(name: OperationName): Promise<void> {
    return this.onNext(name, (route) => route.fetch().then(() => route.abort('connectionreset')));
  }

  /** The next such call never reaches the server. */
  loseRequest(name: OperationName): Promise<void> {
    return this.onNext(name, (route) => route.abort('connectionreset'));
  }

  /** Something else happens while the next such call is on its way. */
  before(name: OperationName, meanwhile: () => Promise<unknown>): Promise<void> {
    return this.onNext(name, (route) => meanwhile().then(() => route.fallback()));
  }

  /** The body of the next such call is changed on its way. */
  alter<Body>(name: OperationName, change: (body: Body) => void): Promise<void> {
    return this.onNext(name, (route) => {
      const body = route.request().postDataJSON();
      change(body);
      return route.fallback({ postData: JSON.stringify(body) });
    });
  }

  /** Resolves when the last confirm token has run out. Restart the BFF with a short ULLAGE_CONFIRM_SECONDS first. */
  async expireToken(): Promise<void> {
    await expect.poll(Date.now).toBeGreaterThan(this.tokensExpireAt);
  }

  /** Live updates stop reaching pages opened from now on, until the returned function is called. */
  async cutLiveUpdates(): Promise<() => Promise<void>> {
    const stream = ({ pathname }: URL) => pathname === '/api/events';
    await this.page.route(stream, (route) => route.abort('connectionreset'));
    return () => this.page.unroute(stream);
  }

  lapseSignIn(): Promise<void> {
    return this.page.context().clearCookies({ name: 'ullage_session' });
  }

  /** A proxy adds these headers to every request, until this is called with none. */
  addHeaders(headers: Record<string, string>): Promise<void> {
    return this.page.setExtraHTTPHeaders(headers);
  }

  /** Waits until the server has really sent this failure, which the console may have hidden by recovering. */
  async expectMet(kind: ErrorKind): Promise<void> {
    await expect.poll(() => this.met).toContain(kind);
  }
}
