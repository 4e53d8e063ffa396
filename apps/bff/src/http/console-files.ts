import { join } from 'node:path';
import compression from 'compression';
import express, { type Router } from 'express';

/** The built console. Any other page address is one of its routes. */
export function consoleFiles(root: string): Router {
  return express
    .Router()
    .use(compression())
    .use(
      '/assets',
      express.static(join(root, 'assets'), { immutable: true, maxAge: '1y' }),
      (_request, response) => {
        response.sendStatus(404);
      },
    )
    .use(express.static(root, { index: false }))
    .get('/{*route}', (_request, response) => response.sendFile('index.html', { root }));
}
