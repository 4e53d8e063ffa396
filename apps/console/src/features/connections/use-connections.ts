import { queryOptions, useMutation } from '@tanstack/react-query';
import type { Connections } from '@ullage/contract/handoffs';
import type { Input } from '@ullage/contract/operations';
import { useState } from 'react';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { failureOf, recoveryFor } from '../../api/recovery.ts';
import { toast } from '../../ui/toasts.tsx';
import { valueAt } from '../loads/paths.ts';
import { type Texts, useEdits } from '../records/use-edits.ts';

export const connectionsQuery = queryOptions({
  queryKey: ['connections'],
  queryFn: () => api.getConnections({}),
});

const refresh = () => queryClient.invalidateQueries(connectionsQuery);

/** A change, made from the inputs' texts, so that it can be made again over someone else's. */
type Build = (values: Texts) => Input<'updateConnections'>;

/** A form over some paths of the connections: what was typed, the mutation, and a count of its saves. */
export function useConnectionsChange(connections: Connections, labels: Texts, done: string) {
  const paths = Object.keys(labels);
  const textsOf = (of: Connections): Texts =>
    Object.fromEntries(paths.map((path) => [path, String(valueAt(of, path) ?? '')]));
  const stored = textsOf(connections);
  const edits = useEdits(`connections ${paths}`, stored);
  const [saves, setSaves] = useState(0);

  /** Undefined where the person must first choose between their text and someone else's. */
  async function save(build: Build, over: Connections): Promise<Connections | undefined> {
    if (edits.collisions(textsOf(over)).length > 0) return undefined;
    try {
      return await api.updateConnections({
        ...build({ ...textsOf(over), ...edits.typed }),
        version: over.version,
      });
    } catch (error) {
      const failure = failureOf(error);
      if (recoveryFor(failure) !== 'merge') throw error;
      return save(build, failure.extra?.current as Connections);
    }
  }
  const mutation = useMutation({
    mutationFn: (build: Build) => save(build, connections),
    // Its input or its answer may hold a secret, which must go when the form does.
    gcTime: 0,
    onError: refresh,
    async onSuccess(saved) {
      await refresh();
      if (!saved) return;
      edits.clear();
      setSaves((count) => count + 1);
      toast(done);
    },
  });
  return {
    ...mutation,
    saves,
    collisions: { edits, stored, labelOf: (path: string) => labels[path] ?? path },
    input: (name: string) => ({
      name,
      label: labels[name] ?? name,
      value: edits.values[name],
      onChange: (text: string) => edits.set(name, text),
    }),
  };
}
