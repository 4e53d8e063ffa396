import { type InputRequiredResult, isInputRequiredResult } from '@modelcontextprotocol/server';
import { serviceFailure } from '@ullage/contract/errors';
import { operations } from '@ullage/contract/operations';
import type { Reply } from '../backend-link.ts';
import { asUllageError } from '../http/errors.ts';
import { BODY_BYTES, bodyTooLarge } from '../limits.ts';
import type { Ask } from './ask.ts';
import { questionAbout } from './question.ts';
import { type OperationCall, operationBehind } from './tools.ts';
import type { Visit } from './visit.ts';

/** Puts a gated write to the user, and lets the gate have the last word on whatever they say. */
async function askThenWrite(
  call: OperationCall,
  visit: Visit,
  ask: Ask,
): Promise<Reply | InputRequiredResult> {
  const { gateway, origin } = visit;
  const { operation, input } = call;
  const write = (acknowledge_warnings: unknown) =>
    gateway.call(operation, { ...input, acknowledge_warnings }, origin);

  const grant = gateway.grantFor(operation, input, origin);
  // The user has agreed to this very write, and its repeat makes nothing new.
  if (grant.use) return write(grant.use.acknowledgement);

  const { confirm_token, acknowledge_warnings } = input;
  const only = Array.isArray(acknowledge_warnings) ? acknowledge_warnings : undefined;
  const answer = await ask({
    subject: [origin.credential, confirm_token, only],
    text: () => questionAbout(call, grant, only, visit),
  });
  if (isInputRequiredResult(answer)) return answer;
  if (answer.action === 'cancel') {
    throw serviceFailure('cancelled', {
      retryable: false,
      location: 'prompt',
      hint: 'The user did not answer, and nothing was written. The token still works: ask what they want.',
    });
  }
  if (answer.action === 'decline')
    await gateway.call('decline', { confirm_token, feedback: answer.feedback }, origin);
  return write(only ?? true);
}

/** Answers as HTTP would, failures too. `ask` is given where the client can ask its user. */
export async function callTool(
  params: { name: string; arguments?: unknown },
  visit: Visit,
  ask?: Ask,
): Promise<Reply | InputRequiredResult> {
  const { gateway, log, origin, bodyBytes } = visit;
  try {
    const call = operationBehind(params.name, params.arguments ?? {});
    const { effect, bulk } = operations[call.operation];
    if (!bulk && bodyBytes > BODY_BYTES) throw bodyTooLarge(BODY_BYTES);
    if (ask && effect === 'gated') return await askThenWrite(call, visit, ask);
    return await gateway.call(call.operation, call.input, origin);
  } catch (cause) {
    const { body, status, cause: err } = asUllageError(cause);
    const { request_id } = origin;
    if (err) log.error({ err, request_id, tool: params.name }, body.code);
    return { status, headers: {}, body: JSON.stringify({ error: { ...body, request_id } }) };
  }
}
