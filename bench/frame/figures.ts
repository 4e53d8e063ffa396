export type Unit = 'ms' | '/s' | 'MiB' | 'KB' | '×';

export interface Figure {
  work: string;
  /** What was measured: a contender, or an install. */
  of: string;
  unit: Unit;
  samples: number[];
}

export const percentile = (samples: number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[
    Math.min(samples.length - 1, Math.floor(samples.length * share))
  ] as number;

export const median = (samples: number[]): number => percentile(samples, 0.5);

/** The milliseconds that each of some runs takes, one after another. */
export async function timeEach(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times;
}

/** Does some runs on 16 connections, and answers how many finish in a second. */
export async function rateOf(runs: number, work: (run: number) => unknown): Promise<number> {
  const start = performance.now();
  let next = 0;
  async function connection(): Promise<void> {
    while (next < runs) await work(next++);
  }
  await Promise.all(Array.from({ length: 16 }, connection));
  return (runs * 1000) / (performance.now() - start);
}

export class Figures {
  readonly all: Figure[] = [];

  find(work: string, of: string): Figure | undefined {
    return this.all.find((figure) => figure.work === work && figure.of === of);
  }

  add(work: string, of: string, unit: Unit, samples: number[]): void {
    const known = this.find(work, of);
    if (known) known.samples.push(...samples);
    else this.all.push({ work, of, unit, samples });
  }
}
