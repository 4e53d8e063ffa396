import { onlineManager, useQuery } from '@tanstack/react-query';
import type { Changes } from '@ullage/contract/events';
import { WifiOff } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { api } from '../../api/api.ts';
import { queryClient } from '../../api/query-client.ts';
import { refreshTopics } from '../../api/topics.ts';
import { useSession } from '../account/session.ts';
import { refreshLoads, rememberLoads } from '../loads/queries.ts';
import { followChanges, type Link } from './stream.ts';

function apply({ revision, loads, topics }: Changes, before: number): void {
  // Revisions go back only when a backup has been restored, after which anything may differ.
  if (revision < before) void queryClient.invalidateQueries();
  if (loads.length > 0) rememberLoads(loads);
  if (topics.includes('loads')) void refreshLoads();
  refreshTopics(topics.filter((topic) => topic !== 'loads'));
}

/** Keeps every screen up to date with what others do, and says so while it cannot. */
export function LiveUpdates() {
  const [{ actor, revision }] = useState(useSession());
  const [link, setLink] = useState<Link>('live');
  const online = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());

  useEffect(() => {
    let heard = 0;
    return followChanges(actor.id, revision, ({ link: now, changes }) => {
      setLink(now);
      if (!changes) return;
      apply(changes, heard);
      heard = changes.revision;
    });
  }, [actor.id, revision]);

  // The stream cannot tell why it was refused. An ordinary call can, and asks for a sign-in if that is why.
  useQuery({ queryKey: ['refusal'], queryFn: () => api.getSession({}), enabled: link === 'refused' });

  if (online && link === 'live') return null;
  return (
    <p className="offline" role="status">
      <WifiOff />
      {online
        ? 'Live updates have paused. The screen catches up as soon as the server answers.'
        : 'You are offline. What you type is kept, and the screen catches up when you are back.'}
    </p>
  );
}
