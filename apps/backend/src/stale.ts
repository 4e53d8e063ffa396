import { refusal } from '@ullage/contract/errors';

/** Refuses a change that was made to an earlier version. One that names no version always passes. */
export function refuseStale(noun: string, current: { version: number }, version: number | undefined): void {
  if (version === undefined || version === current.version) return;
  throw refusal('STALE_VERSION', `Someone changed the ${noun} first.`, {
    field: 'version',
    hint: 'Apply your change to extra.current, and send it with that version.',
    extra: { current },
  });
}
