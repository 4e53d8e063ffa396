import express, { type Router } from 'express';
import { openApiDocument } from './document.ts';
import { referencePage } from './reference-page.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'; frame-ancestors 'none'";

/** The API's description of itself, for programs and for people. Neither needs a credential. */
export function describeApi(): Router {
  const [document, page] = [JSON.stringify(openApiDocument), referencePage()];
  return express
    .Router()
    .get('/api/openapi.json', (_request, response) => response.type('json').send(document))
    .get('/api/docs', (_request, response) => response.set('Content-Security-Policy', POLICY).send(page));
}
