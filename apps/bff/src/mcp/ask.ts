import { createHmac, hash, randomBytes } from 'node:crypto';
import {
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type ElicitResult,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { refusal } from '@ullage/contract/errors';

interface Question {
  /** What an answer would be good for, and nothing else. */
  subject: unknown[];
  text(): Promise<string>;
}

interface Answer {
  action: ElicitResult['action'];
  feedback?: string;
}

/** Resolves to the user's answer, or to what the client must be sent to get it. */
export type Ask = (question: Question) => Promise<Answer | InputRequiredResult>;

const FEEDBACK_LENGTH = 1000;
const WAIT_MS = 15 * 60_000;

/** A client that names no mode can show forms. */
export function canAsk(capabilities: unknown): boolean {
  const { elicitation } = (capabilities ?? {}) as ClientCapabilities;
  return Boolean(elicitation && (elicitation.form || !elicitation.url));
}

// Many clients send no content with a decline, so the form has its own way to say no and why.
const requestedSchema: ElicitRequestFormParams['requestedSchema'] = {
  type: 'object',
  properties: {
    confirm: { type: 'boolean', title: 'Save', description: 'Turn this off to decline.', default: true },
    feedback: {
      type: 'string',
      title: 'Feedback',
      description: 'If you decline: what should change?',
      maxLength: FEEDBACK_LENGTH,
    },
  },
};

function answerOf({
  action,
  content,
}: {
  action: Answer['action'];
  content?: Record<string, unknown>;
}): Answer {
  const { confirm = true, feedback } = content ?? {};
  // No feedback is so long or so odd that the decline itself is refused.
  const words =
    typeof feedback === 'string' && feedback.slice(0, FEEDBACK_LENGTH).replace(/[^\P{Cc}\n]|\p{Cs}/gu, ' ');
  return {
    action: action === 'accept' && confirm !== true ? 'decline' : action,
    feedback: words || undefined,
  };
}

/** The 2025 revisions: the question goes down the call's own stream. If that fails, it counts as dismissed. */
export const askInSession =
  ({ mcpReq }: ServerContext, stopping: AbortSignal): Ask =>
  async ({ text }) =>
    mcpReq
      .send(
        { method: 'elicitation/create', params: { message: await text(), requestedSchema } },
        { timeout: WAIT_MS, signal: AbortSignal.any([mcpReq.signal, stopping]) },
      )
      .then(answerOf, () => ({ action: 'cancel' }));

// A state is bound to a confirm token, so it ends with that, and neither outlives the process.
const STATE_KEY = randomBytes(32);

/** Revision 2026-07-28: the client calls again with the answer, and with our signed proof that we asked. */
export const askByRoundTrip =
  (state: unknown, responses: Record<string, unknown> | undefined): Ask =>
  async ({ subject, text }) => {
    const requestState = createHmac('sha256', STATE_KEY).update(JSON.stringify(subject)).digest('base64url');
    if (state !== undefined) {
      // Hashes are compared, so that the time taken tells nothing of the right state.
      if (typeof state !== 'string' || hash('sha256', state) !== hash('sha256', requestState)) {
        throw refusal('TOKEN_EXPIRED', 'The question that this answers is unknown or expired.', {
          field: 'requestState',
          hint: 'Call the tool again, so that the user is asked afresh.',
        });
      }
      const response = inputResponse(responses, 'confirm');
      if (response.kind === 'elicit') return answerOf(response);
    }
    const confirm = inputRequired.elicit({ message: await text(), requestedSchema });
    return inputRequired({ inputRequests: { confirm }, requestState });
  };
