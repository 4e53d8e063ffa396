import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { failureOf } from '../api/recovery.ts';
import { FailureNotice } from './failure-notice.tsx';

export function Loading() {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <LoaderCircle className="spin" />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's data, or its waiting or its failure. A refetch that fails takes nothing off the screen. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <div className="padded">
      <FailureNotice failure={failureOf(query.error)} onRetry={query.refetch} />
    </div>
  );
}
