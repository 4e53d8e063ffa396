import { useMutation } from '@tanstack/react-query';
import type { ErrorBody } from '@ullage/contract/errors';
import type { Review } from '@ullage/contract/reviews';
import { useRef } from 'react';
import { failureOf } from '../../api/recovery.ts';
import { refreshTopics } from '../../api/topics.ts';
import { roleBlock, useSession } from '../account/session.ts';

/** Sent with the version on the screen, so that nobody decides what they have not seen. */
type Verdict = (item: Pick<Review, 'id' | 'version'>) => Promise<Review>;

export interface Deciding {
  /** Why this person may not decide. */
  blocked?: string;
  pending: boolean;
  failure?: ErrorBody;
  decide(verdict: Verdict): void;
}

export function useDecide({ id, version }: Review, onChanged: (review: Review) => unknown): Deciding {
  const underWay = useRef(false);
  const mutation = useMutation({
    mutationFn: (verdict: Verdict) => verdict({ id, version }),
    onSuccess: (review) => onChanged(review),
    // Whether someone else was first or the reply was lost, the item itself says how things stand.
    onError: () => refreshTopics(['reviews']),
    onSettled() {
      underWay.current = false;
    },
  });
  return {
    blocked: roleBlock(useSession(), 'supervisor'),
    pending: mutation.isPending,
    failure: mutation.error ? failureOf(mutation.error) : undefined,
    decide(verdict) {
      if (underWay.current) return;
      underWay.current = true;
      mutation.mutate(verdict);
    },
  };
}
