import { UllageError } from '@ullage/contract/errors';

/** A refusal as a value, so that it fails one item alone. */
export function attempt<Result>(work: () => Result): Result | UllageError {
  try {
    return work();
  } catch (error) {
    if (error instanceof UllageError) return error;
    throw error;
  }
}
