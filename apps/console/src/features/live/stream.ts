import type { Changes } from '@ullage/contract/events';
import { BroadcastChannel, createLeaderElection } from 'broadcast-channel';

/** `refused`: the server answered, but not with the stream, as it does once a sign-in has lapsed. */
export type Link = 'live' | 'lost' | 'refused';

export interface News {
  link: Link;
  changes?: Changes;
}

const RETRY_MS = 1000;

/**
 * Follows every change after a revision, until the returned function is called. A browser allows a server
 * six connections over HTTP/1.1, so one tab holds the stream and passes on what it hears.
 */
export function followChanges(person: string, revision: number, onNews: (news: News) => void): () => void {
  const tabs = new BroadcastChannel<News>(`ullage-live-${person}`);
  const election = createLeaderElection(tabs);
  const stopped = new AbortController();
  let since = revision;
  let source: EventSource | undefined;
  let retry: number | undefined;

  function hear(news: News) {
    since = news.changes?.revision ?? since;
    onNews(news);
  }
  function tell(news: News) {
    hear(news);
    void tabs.postMessage(news);
  }
  function close() {
    clearTimeout(retry);
    source?.close();
  }
  function open() {
    close();
    if (stopped.signal.aborted) return;
    source = new EventSource(`/api/events?since=${since}`);
    source.onmessage = ({ data }) => tell({ link: 'live', changes: JSON.parse(data) });
    source.onerror = () => {
      tell({ link: source?.readyState === EventSource.CLOSED ? 'refused' : 'lost' });
      close();
      retry = window.setTimeout(open, RETRY_MS);
    };
  }

  tabs.onmessage = hear;
  void election.awaitLeadership().then(() => {
    open();
    // A connection that the network dropped can look open for minutes.
    addEventListener('online', open, { signal: stopped.signal });
  });
  return () => {
    stopped.abort();
    close();
    void tabs.close();
  };
}
