import type { Logger } from 'pino';

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** Unset, an access token must be meant for our own address. */
  audience?: string[];
  /** What a program is told to ask the issuer for. */
  scopes: string[];
  /** An address counts as verified where the issuer does not say. */
  trustEmail: boolean;
}

export interface BffSettings {
  backendUrl: string;
  secret: string;
  log: Logger;
  /** The folder of the built console. */
  consoleDir: string;
  confirmSeconds: number;
  /** Names or ids. Unset, every organization may write loads. */
  allowedOrgs?: string[];
  /** The address that people use, where a proxy stands in front. */
  publicUrl?: URL;
  oidc?: OidcSettings;
  /** Those whose X-Forwarded-For is believed. */
  trustedProxies?: string[];
  /** It listens on loopback only. */
  loopback: boolean;
}
