import { queryOptions, useMutation } from '@tanstack/react-query';
import type { Input } from '@ullage/contract/operations';
import { useState } from 'react';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { toast } from '../../ui/toasts.tsx';

export const connectionsQuery = queryOptions({
  queryKey: ['connections'],
  queryFn: () => api.getConnections({}),
});

const refresh = () => queryClient.invalidateQueries(connectionsQuery);

/** The mutation, and a count of its saves by which a form can start afresh. */
export function useConnectionsChange(done: string) {
  const [saves, setSaves] = useState(0);
  const mutation = useMutation({
    mutationFn: (change: Input<'updateConnections'>) => api.updateConnections(change),
    // Its input or its answer may hold a secret, which must go when the form does.
    gcTime: 0,
    onError: refresh,
    async onSuccess() {
      await refresh();
      setSaves((count) => count + 1);
      toast(done);
    },
  });
  return { ...mutation, saves };
}
