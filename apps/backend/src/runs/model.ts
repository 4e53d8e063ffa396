import { serviceFailure, type UllageError } from '@ullage/contract/errors';
import type { Usage } from '@ullage/contract/runs';
import * as z from 'zod';
import { post, reachWords, Unanswered } from '../handoffs/outbound.ts';

export interface ModelReader {
  url: string;
  model: string;
  api_key?: string;
}

interface ModelReply {
  status: number;
  retryAfter?: string;
  text?: string;
}

/** One request to an OpenAI-compatible endpoint. */
export async function callModel(
  reader: ModelReader,
  request: object,
  options: { signal: AbortSignal; allowPrivate: boolean },
): Promise<ModelReply> {
  const url = new URL(reader.url);
  url.pathname = `${url.pathname.replace(/(\/chat\/completions)?\/?$/, '')}/chat/completions`;
  try {
    const answer = await post({
      url: url.href,
      headers: reader.api_key ? { authorization: `Bearer ${reader.api_key}` } : {},
      body: JSON.stringify({ model: reader.model, ...request }),
      ...options,
    });
    return { status: answer.status, retryAfter: answer.retryAfter, text: await answer.text() };
  } catch (cause) {
    const reach = cause instanceof Unanswered ? cause.reach : 'sent';
    const location = `model (${reachWords[reach]})`;
    // Reading changes nothing outside, so a person may always try a lost request again.
    throw reach === 'barred'
      ? serviceFailure('invalid_configuration', { retryable: false, location, cause })
      : serviceFailure('dependency_failure', { retryable: true, location, cause });
  }
}

const count = z.number().nonnegative().nullable().catch(null);
const counts = <Name extends string>(name: Name) =>
  z
    .object({ [name]: count } as Record<Name, typeof count>)
    .optional()
    .catch(undefined);

const completion = z.object({
  choices: z.array(
    z.object({ finish_reason: z.string().nullish(), message: z.object({ content: z.string().nullish() }) }),
  ),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: counts('cached_tokens'),
      completion_tokens_details: counts('reasoning_tokens'),
    })
    .optional()
    .catch(undefined),
});

function completionIn({ text = '' }: ModelReply): z.infer<typeof completion> | undefined {
  try {
    return completion.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export type Tokens = Omit<Usage, 'model_requests' | 'tool_calls'>;

export function tokensOf(reply?: ModelReply): Tokens {
  const usage = reply && completionIn(reply)?.usage;
  return {
    input_tokens: usage?.prompt_tokens ?? null,
    output_tokens: usage?.completion_tokens ?? null,
    cache_read_input_tokens: usage?.prompt_tokens_details?.cached_tokens ?? null,
    cache_write_input_tokens: null,
    reasoning_output_tokens: usage?.completion_tokens_details?.reasoning_tokens ?? null,
  };
}

export const unusable = (): UllageError =>
  serviceFailure('invalid_output', { retryable: false, location: 'model' });

/** What the model said, or the failure that its reply amounts to. */
export function contentOf(reply: ModelReply): string {
  const { status } = reply;
  const details = { retryable: false, location: `model (HTTP ${status})` };
  if (status === 408 || status === 504) throw serviceFailure('timeout', details);
  if (status >= 500) throw serviceFailure('dependency_failure', details);
  if (status >= 300) throw serviceFailure('invalid_configuration', details);
  const choice = completionIn(reply)?.choices[0];
  if (choice?.finish_reason === 'length')
    throw serviceFailure('budget_exhausted', { retryable: false, location: 'model (output tokens)' });
  if (!choice?.message.content) throw unusable();
  return choice.message.content;
}
