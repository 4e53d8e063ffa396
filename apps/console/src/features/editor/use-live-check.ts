import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Finding, Findings } from '@ullage/contract/findings';
import type { Load, LoadDraft } from '@ullage/contract/loads';
import { useSettled } from '../../ui/use-settled.ts';
import { type LoadForm, locate, toDraft } from './load-form.ts';

export interface LiveCheck {
  /** Whatever the answer depends on, besides the draft. */
  of: string;
  run(draft: LoadDraft, signal: AbortSignal): Promise<Findings & { already_created?: Load }>;
}

const PAUSE_MS = 200;

/** What the rules say of the form, as the person works. A check that fails says nothing: saving will. */
export function useLiveCheck(
  form: LoadForm,
  check: LiveCheck | undefined,
): { findings: Finding[]; alreadyCreated?: Load } {
  const typed = JSON.stringify(form);
  const settled = useSettled(typed, PAUSE_MS);

  const { data } = useQuery({
    queryKey: ['check', check?.of, settled],
    enabled: check !== undefined && settled === typed,
    placeholderData: keepPreviousData,
    gcTime: 0,
    retry: false,
    async queryFn({ signal }) {
      const { errors, warnings, already_created } = await (check as LiveCheck).run(toDraft(form), signal);
      const findings = [...errors, ...warnings].map((finding) => locate(finding, form));
      return { findings, alreadyCreated: already_created };
    },
  });
  return (check && data) || { findings: [] };
}
