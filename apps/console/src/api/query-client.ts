import { notifyManager, QueryClient } from '@tanstack/react-query';
import { failureOf, recoveryFor } from './recovery.ts';

// By default a change waits for a timer, and an input that shows it flicks back for a frame.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5000,
      refetchOnReconnect: 'always',
      retry: (failures, error) => failures < 2 && recoveryFor(failureOf(error)) === 'retry',
      retryDelay: 400,
    },
    // A write that waited for the network would happen when nobody expects it any more.
    mutations: { networkMode: 'always' },
  },
});
