import { useQuery } from '@tanstack/react-query';
import { queues } from '@ullage/contract/reviews';
import { api } from '../../api/api.ts';

export const useCounts = () =>
  useQuery({ queryKey: ['counts', 'orders', 'reviews'], queryFn: () => api.countReviews({}) }).data;

export const useOrderCount = (): number | undefined => useCounts()?.orders;

export function useReviewCount(): number | undefined {
  const counts = useCounts();
  return counts && queues.reduce((all, queue) => all + counts[queue], 0);
}
