import { useQuery } from '@tanstack/react-query';
import type { Handoff } from '@ullage/contract/handoffs';
import { Link } from 'wouter';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';
import { Notice } from '../../ui/notice.tsx';

const isHeldUp = ({ state, error }: Handoff) =>
  state !== 'sent' && state !== 'dropped' && error !== undefined;

/** On a load: the message about it that the outside may not have, if there is one. */
export function HandoffNotice({ loadId }: { loadId: string }) {
  const { data } = useQuery({
    queryKey: ['handoffs', loadId],
    queryFn: ({ signal }) => allPages((page) => api.listHandoffs({ ...page, id: loadId }, { signal })),
  });
  const handoff = data?.find(isHeldUp);
  if (!handoff) return null;

  const news = `this load was ${handoff.type.replace('load.', '')}`;
  const isUncertain = handoff.state === 'uncertain';
  return (
    <Notice
      aria-label="Hand-off"
      tone="warning"
      title={`The endpoint ${isUncertain ? 'may or may not have' : 'has not'} heard that ${news}.`}
      actions={
        handoff.review_id && (
          <Link className="button small plain" href={`/reviews/${handoff.review_id}`}>
            Open the review
          </Link>
        )
      }
    >
      <p>
        {isUncertain && 'Sending again could send a second truck, so a supervisor must ask them first.'}
        {handoff.state === 'failed' && 'A supervisor can send it again.'}
        {!handoff.review_id && 'Ullage is trying again.'} Later messages about this load wait for it.
      </p>
    </Notice>
  );
}
