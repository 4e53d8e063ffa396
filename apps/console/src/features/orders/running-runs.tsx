import { useMutation, useQuery } from '@tanstack/react-query';
import { api } from '../../api/api.ts';
import { failureOf } from '../../api/recovery.ts';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toasts.tsx';
import { momentWords } from '../loads/load-words.ts';

/** The messages that a model is still reading. */
export function RunningRuns({ blocked }: { blocked?: string }) {
  const { data } = useQuery({
    queryKey: ['running', 'orders', 'reviews'],
    queryFn: () => api.listRuns({ status: 'running' }),
  });
  const cancel = useMutation({
    mutationFn: (id: string) => api.cancelRun({ id }),
    onError: (error) => toast(failureOf(error).message),
  });
  return data?.items.map(({ execution: { id, started_at } }) => (
    <p key={id} className="row muted">
      Being read since {momentWords(started_at)}
      <Button
        small
        className="push"
        pending={cancel.isPending && cancel.variables === id}
        disabledBecause={blocked}
        onClick={() => cancel.mutate(id)}
      >
        Stop reading
      </Button>
    </p>
  ));
}
