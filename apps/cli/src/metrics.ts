import { subscribe } from 'node:diagnostics_channel';
import { ANSWERED_CHANNEL, type Answered } from '@ullage/contract/internal';
import { collectDefaultMetrics, Histogram, register } from 'prom-client';
import { type Address, listen } from './servers.ts';

/** Serves this process's Prometheus metrics on a port of their own, so that a proxy need not hide them. */
export async function serveMetrics(address: Address): Promise<void> {
  collectDefaultMetrics();
  const requests = new Histogram({
    name: 'ullage_request_seconds',
    help: 'The time taken to answer an operation.',
    labelNames: ['server', 'operation', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5, 30],
  });
  subscribe(ANSWERED_CHANNEL, (message) => {
    const { ms, ...labels } = message as Answered;
    requests.observe(labels, ms / 1000);
  });
  await listen(async (_request, response) => {
    response.setHeader('Content-Type', register.contentType).end(await register.metrics());
  }, address);
}
