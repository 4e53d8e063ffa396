import type { Logger } from 'pino';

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
  /** It listens on loopback only. */
  loopback: boolean;
}
