import { queryOptions } from '@tanstack/react-query';
import type { Findings } from '@ullage/contract/findings';
import type { Load } from '@ullage/contract/loads';
import { CircleCheck, CircleX, type LucideIcon, TriangleAlert } from 'lucide-react';
import { api } from '../../api/api.ts';

export const rankingQuery = ({ id, version }: Load) =>
  queryOptions({
    queryKey: ['loads', 'drivers', id, version, 'records'],
    queryFn: async () => (await api.rankDrivers({ id })).items,
    gcTime: 0,
  });

/** How the rules' verdict looks: a tone, and an icon so that colour never stands alone. */
export function verdictOf({ errors, warnings }: Findings): {
  tone: string;
  Icon: LucideIcon;
} {
  if (errors.length > 0) return { tone: 'danger', Icon: CircleX };
  return warnings.length > 0
    ? { tone: 'warning', Icon: TriangleAlert }
    : { tone: 'success', Icon: CircleCheck };
}
