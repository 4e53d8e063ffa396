import { hash, randomBytes } from 'node:crypto';
import {
  type ClientCapabilities,
  createRequestStateCodec,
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

// Confirm tokens do not outlive the process either.
const states = createRequestStateCodec<string>({ key: randomBytes(32), ttlSeconds: WAIT_MS / 1000 });

/** Revision 2026-07-28: the client calls again with the answer, and with our signed proof that we asked. */
export const askByRoundTrip =
  (context: ServerContext): Ask =>
  async ({ subject, text }) => {
    const asked = hash('sha256', JSON.stringify(subject), 'base64url');
    const state = context.mcpReq.requestState<string>();
    if (state !== undefined) {
      if ((await states.verify(state, context).catch(() => undefined)) !== asked) {
        throw refusal('TOKEN_EXPIRED', 'The question that this answers is unknown or expired.', {
          field: 'requestState',
          hint: 'Call the tool again, so that the user is asked afresh.',
        });
      }
      const response = inputResponse(context.mcpReq.inputResponses, 'confirm');
      if (response.kind === 'elicit') return answerOf(response);
    }
    return inputRequired({
      inputRequests: { confirm: inputRequired.elicit({ message: await text(), requestedSchema }) },
      requestState: await states.mint(asked),
    });
  };
