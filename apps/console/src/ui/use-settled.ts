import { useEffect, useState } from 'react';

/** The text as it last stood still for a while, so that "5" is not judged on the way to "5000". */
export function useSettled(typed: string, pauseMs: number): string | undefined {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setSettled, pauseMs, typed);
    return () => clearTimeout(timer);
  }, [typed, pauseMs]);
  return settled;
}
