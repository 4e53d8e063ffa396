import { MINUTE } from '@ullage/dispatch/time';
import { useSyncExternalStore } from 'react';

function everySecond(onTick: () => void) {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

/** The present, to the minute. */
export const useNow = (): number =>
  useSyncExternalStore(everySecond, () => Math.floor(Date.now() / MINUTE) * MINUTE);
