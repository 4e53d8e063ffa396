import type { RunResult } from '@ullage/contract/runs';
import { api } from '../../api/api.ts';
import { failureOf, recoveryFor } from '../../api/recovery.ts';
import { base64Of } from '../../ui/files.ts';

export interface Typed {
  text: string;
  sender: string;
}

async function start(source: Typed | File): Promise<RunResult> {
  if (source instanceof File) return api.startRunFromEmail({ file: await base64Of(source) });
  return api.startRun({ payload: { text: source.text, sender: source.sender.trim() || null } });
}

/** The same message makes no second order, so one whose reply was lost is simply sent again. */
export const readMessage = (source: Typed | File): Promise<RunResult> =>
  start(source).catch((error) => {
    if (recoveryFor(failureOf(error)) !== 'settle') throw error;
    return start(source);
  });
