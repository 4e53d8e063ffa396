import type { Backend } from './backend.ts';

interface Repeating {
  /** Has the task run again as soon as it can. */
  wake(): void;
  stop(): Promise<void>;
}

/** Runs a task now and after each pause, never twice at once. A failure is logged, and the next turn tries again. */
export function repeat({ log }: Backend, pauseMs: number, task: () => Promise<void>): Repeating {
  let stopped = false;
  let wake = () => {};
  async function loop(): Promise<void> {
    while (!stopped) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await task().catch((err) => log.warn({ err }, `${task.name} failed`));
      const timer = setTimeout(wake, pauseMs);
      await woken;
      clearTimeout(timer);
    }
  }
  const done = loop();
  return {
    wake: () => wake(),
    stop() {
      stopped = true;
      wake();
      return done;
    },
  };
}

/** Only one backend serves an SQLite file, so at its start nothing there can still be under way. */
export const startsAlone = ({ store }: Backend): boolean => store.dialect === 'sqlite';
