import type { CallOptions, Client } from '@ullage/contract/client';
import { type OperationName, operationNames } from '@ullage/contract/operations';
import { signInAgain } from '../features/account/sign-in-again.tsx';
import { client } from './client.ts';
import { failureOf, recoveryFor } from './recovery.ts';

async function call(name: OperationName, input: never, options?: CallOptions): Promise<unknown> {
  try {
    return await client[name](input, options);
  } catch (error) {
    if (recoveryFor(failureOf(error)) !== 'sign_in') throw error;
    // A refused request did nothing, so it can be sent again as it was.
    await signInAgain();
    return call(name, input, options);
  }
}

/** The typed client. If the sign-in has lapsed, a call waits for the person to sign in, then carries on. */
export const api = Object.fromEntries(operationNames.map((name) => [name, call.bind(null, name)])) as Client;
