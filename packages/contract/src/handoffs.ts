import * as z from 'zod';
import { name, text } from './fields.ts';
import { runError } from './runs.ts';

/** One message to the organization's endpoint about one load. Its id is the `webhook-id`. */
export const handoff = z.object({
  id: z.string(),
  load_id: z.string(),
  load_number: z.string(),
  type: z.enum(['load.dispatched', 'load.changed', 'load.recalled', 'load.delivered']),
  /** `uncertain` and `failed` wait for a supervisor, and hold back the load's later messages. */
  state: z.enum(['queued', 'sending', 'sent', 'uncertain', 'failed', 'dropped']),
  attempts: z.number(),
  created_at: z.string(),
  error: runError.optional(),
  review_id: z.string().optional(),
});
export type Handoff = z.infer<typeof handoff>;

function isWebAddress(value: string): boolean {
  if (!URL.canParse(value)) return false;
  const { protocol, username, password } = new URL(value);
  return /^https?:$/.test(protocol) && !username && !password;
}
const url = text(2000).refine(isWebAddress, 'must begin with https:// or http://, and hold no password');

/** Null switches a connection off; one that is left out stays as it is. */
export const connectionsChange = z.strictObject({
  reader: z
    .strictObject({
      /** The base of an OpenAI-compatible API, to which `/chat/completions` is added. */
      url,
      model: name,
      /** Left out, the stored key is kept, unless the host changes. Null removes it. */
      api_key: text(1000)
        .regex(/^[!-~]+$/, 'may hold only unaccented letters, digits and punctuation')
        .nullish(),
    })
    .nullish(),
  endpoint: z.strictObject({ url, new_secret: z.boolean().optional() }).nullish(),
});

export const connections = z.object({
  version: z.number(),
  reader: z.object({ url: z.string(), model: z.string(), has_api_key: z.boolean() }).nullable(),
  /** `secret` comes only in the answer that made it. */
  endpoint: z.object({ url: z.string(), secret: z.string().optional() }).nullable(),
});
export type Connections = z.infer<typeof connections>;
