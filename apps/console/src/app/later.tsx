import { useQuery } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { Loading } from '../ui/loaded.tsx';

/** A page whose script is fetched when it is first opened. React's `lazy` would hold it back for 300 ms. */
export function later<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  // biome-ignore lint/correctness/noComponentHookFactories: called once for each route, never while rendering
  return function Later() {
    const script = useQuery({
      queryKey: ['script', name],
      queryFn: async () => ({ Page: (await load())[name] as ComponentType }),
      staleTime: 'static',
      gcTime: Infinity,
      throwOnError: true,
    });
    return script.data ? <script.data.Page /> : <Loading />;
  };
}
