import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Forecast, ForecastDetail } from '@ullage/contract/forecasts';
import { MINUTE } from '@ullage/dispatch/time';
import { fold } from '@ullage/dispatch/words';
import { allPages } from '../../api/all-pages.ts';
import { api } from '../../api/api.ts';

const forecastsKey = ['forecasts', 'loads', 'readings', 'records'];
/** Levels fall even while nobody writes. */
const refetchInterval = 5 * MINUTE;

/** Every tank, the soonest to run low first. */
export const useForecasts = (): UseQueryResult<Forecast[]> =>
  useQuery({
    queryKey: forecastsKey,
    async queryFn({ signal }) {
      const forecasts = await allPages((page) => api.listForecasts(page, { signal }));
      // A tank whose time moved between two pages can be on both.
      return [...new Map(forecasts.map((forecast) => [forecast.tank_id, forecast])).values()];
    },
    refetchInterval,
  });

export const useForecast = (id: string): UseQueryResult<ForecastDetail> =>
  useQuery({ queryKey: [...forecastsKey, id], queryFn: () => api.getForecast({ id }), refetchInterval });

export function matching(forecasts: Forecast[], q: string): Forecast[] {
  if (!q.trim()) return forecasts;
  const words = fold(q).split(' ');
  return forecasts.filter(({ site_name, site_code, product_name }) => {
    const text = fold([site_name, site_code, product_name].join(' '));
    return words.every((word) => text.includes(word));
  });
}
