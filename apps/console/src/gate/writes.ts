import type { Findings } from '@ullage/contract/findings';
import type { BulkResult } from '@ullage/contract/gate';
import type { Change, Load, LoadDraft } from '@ullage/contract/loads';
import { newKey } from '@ullage/contract/new-key';
import { api } from '../api/api.ts';

interface Confirmed<Acknowledged> {
  confirm_token: string;
  idempotency_key: string;
  acknowledge_warnings: Acknowledged;
}

/** A write that needs a confirm token, as the gate drives it. */
export interface GatedWrite<Result> {
  key: string;
  /** For the button that accepts warnings: "Save" gives "Save anyway". */
  verb: string;
  /** Names each item of a bulk write. An item in error, or not acknowledged, then fails alone. */
  labels?: string[];
  check(): Promise<{ results: Findings[]; confirm_token?: string; written?: Result }>;
  /** `acknowledge_warnings` lists the items whose warnings were all accepted. */
  commit(confirmed: Confirmed<number[]>): Promise<Result>;
}

const forOne = (confirmed: Confirmed<number[]>): Confirmed<boolean> => ({
  ...confirmed,
  acknowledge_warnings: confirmed.acknowledge_warnings.length > 0,
});

export const createWrite = (load: LoadDraft, key: string): GatedWrite<Load> => ({
  key,
  verb: 'Save',
  async check() {
    const verdict = await api.validateLoad({ load, idempotency_key: key });
    return { results: [verdict], confirm_token: verdict.confirm_token, written: verdict.already_created };
  },
  commit: (confirmed) => api.createLoad({ load, ...forOne(confirmed) }),
});

export function changeWrite(id: string, asked: Change, verb = 'Save'): GatedWrite<Load> {
  const key = newKey();
  let change = asked;
  let judged: number | undefined;
  return {
    key,
    verb,
    async check() {
      // A second preview must not carry the person's yes over to a load that has changed since the first.
      if (judged) change = { ...asked, version: judged };
      const preview = await api.previewChange({ id, change, idempotency_key: key });
      judged = preview.version;
      return { results: [preview], confirm_token: preview.confirm_token };
    },
    commit: (confirmed) => api.executeChange({ id, change, ...forOne(confirmed) }),
  };
}

export const bulkWrite = (loads: LoadDraft[], labels: string[], key = newKey()): GatedWrite<BulkResult> => ({
  key,
  verb: 'Create',
  labels,
  check: () => api.validateLoads({ loads, idempotency_key: key }),
  commit: (confirmed) => api.createLoads({ loads, ...confirmed }),
});

export const changesWrite = (
  changes: { id: string; change: Change }[],
  labels: string[],
  verb: string,
): GatedWrite<BulkResult> => {
  const key = newKey();
  return {
    key,
    verb,
    labels,
    check: () => api.previewChanges({ changes, idempotency_key: key }),
    commit: (confirmed) => api.executeChanges({ changes, ...confirmed }),
  };
};
