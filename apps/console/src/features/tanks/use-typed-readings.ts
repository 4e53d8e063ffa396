import { useMutation } from '@tanstack/react-query';
import type { ErrorBody } from '@ullage/contract/errors';
import { HOUR } from '@ullage/dispatch/time';
import { useState } from 'react';
import { api } from '../../api/api.ts';
import { failureOf, fieldErrorsOf } from '../../api/recovery.ts';
import { refreshTopics } from '../../api/topics.ts';
import { count } from '../../ui/count.ts';
import { toast } from '../../ui/toasts.tsx';
import { useStoredDraft } from '../editor/use-stored-draft.ts';
import { readGallons } from '../loads/typed-values.ts';

interface Sheet {
  /** On each site's clock. Blank stands for the moment at which each reading was typed. */
  readAt: string;
  /** By tank id. A tank has one reading a moment, so keeping that moment makes saving safe to repeat. */
  typed: Record<string, { text: string; at: string }>;
}

export interface TypedReadings extends Sheet {
  /** Why a tank's reading was not saved. */
  refusals: Record<string, string>;
  saving: boolean;
  failure?: ErrorBody;
  setReadAt(time: string): void;
  type(tankId: string, text: string): void;
  save(): void;
}

/** Readings as they are typed. Each is kept, across a reload too, until it is saved. */
export function useTypedReadings(tankIds: Set<string>): TypedReadings {
  const [stored, store] = useStoredDraft<Sheet>('readings');
  const readAt = stored?.readAt ?? '';
  const typed = Object.fromEntries(Object.entries(stored?.typed ?? {}).filter(([id]) => tankIds.has(id)));
  const [refusals, setRefusals] = useState<Record<string, string>>({});

  async function saveEach() {
    const left = { ...typed };
    const refused: Record<string, string> = {};
    try {
      for (const [tank_id, { text, at }] of Object.entries(typed)) {
        try {
          await api.createReading({ tank_id, volume: readGallons(text) as number, read_at: readAt || at });
          delete left[tank_id];
        } catch (error) {
          const [fault] = fieldErrorsOf(failureOf(error));
          if (!fault) throw error;
          refused[tank_id] = fault.message;
        }
      }
    } finally {
      const [all, unsaved] = [Object.keys(typed).length, Object.keys(left).length];
      store(unsaved > 0 ? { readAt, typed: left } : undefined);
      setRefusals(refused);
      refreshTopics(['readings']);
      if (unsaved < all) toast(`${all - unsaved} of ${count(all, 'reading')} saved.`);
    }
  }
  const saving = useMutation({ mutationFn: saveEach });

  return {
    readAt,
    typed,
    refusals,
    saving: saving.isPending,
    failure: saving.error ? failureOf(saving.error) : undefined,
    setReadAt: (time) => store({ readAt: time, typed }),
    type(tankId, text) {
      const { [tankId]: before, ...others } = typed;
      // Gallons typed over those of an hour ago are a new reading, not a correction.
      const at = before && Date.now() - Date.parse(before.at) < HOUR ? before.at : new Date().toISOString();
      store({ readAt, typed: text.trim() ? { ...others, [tankId]: { text, at } } : others });
      setRefusals(({ [tankId]: _, ...rest }) => rest);
    },
    save: () => saving.isPending || saving.mutate(),
  };
}
