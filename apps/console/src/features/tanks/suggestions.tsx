import { useQuery } from '@tanstack/react-query';
import type { Forecast } from '@ullage/contract/forecasts';
import { RotateCw } from 'lucide-react';
import { useMemo, useState } from 'react';
import { api } from '../../api/api.ts';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { momentWords } from '../loads/load-words.ts';
import { SuggestionList } from './suggestion-list.tsx';
import { Uncovered } from './uncovered.tsx';

const HOURS = [12, 24, 48, 72];

export function Suggestions({ forecasts }: { forecasts: Forecast[] }) {
  const [hours, setHours] = useState(24);
  const [round, setRound] = useState(0);
  const again = () => setRound(round + 1);
  const tanks = useMemo(
    () => new Map(forecasts.map((forecast) => [forecast.tank_id, forecast])),
    [forecasts],
  );
  // It is not live: the list must hold still while someone chooses from it. The gate judges it afresh.
  const suggested = useQuery({
    queryKey: ['suggestions', hours, round],
    queryFn: ({ signal }) => api.listSuggestions({ hours }, { signal }),
    staleTime: 'static',
    gcTime: 0,
  });

  return (
    <>
      <div className="toolbar">
        <label className="row">
          For tanks that run low within
          <select className="input" value={hours} onChange={({ target }) => setHours(Number(target.value))}>
            {HOURS.map((choice) => (
              <option key={choice} value={choice}>
                {choice} hours
              </option>
            ))}
          </select>
        </label>
        <span className="muted push">
          {suggested.data && `As of ${momentWords(new Date(suggested.dataUpdatedAt).toISOString())}`}
        </span>
        <Button icon={RotateCw} pending={suggested.isFetching} onClick={again}>
          Suggest again
        </Button>
      </div>
      <Loaded query={suggested}>
        {({ items, uncovered }) => (
          <>
            <Uncovered tanks={uncovered} />
            <SuggestionList key={suggested.dataUpdatedAt} {...{ items, tanks }} onAccepted={again} />
          </>
        )}
      </Loaded>
    </>
  );
}
