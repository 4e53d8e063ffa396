import type { RefusalKind } from '@ullage/contract/errors';
import type { Candidate } from '@ullage/contract/imports';

/** Why a cell cannot be read. `problem` follows the cell's text: "8.500" could be 8500 or 8.5. */
export class Unreadable {
  constructor(
    readonly rule: string,
    readonly problem: string,
    readonly hint?: string,
    readonly kind: RefusalKind = 'VALIDATION',
    readonly candidates?: Candidate[],
  ) {}
}
