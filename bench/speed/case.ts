// What a case is, and how it is run.
import type { Corpus } from './corpus';

export const sizes = { small: 1000, large: 100_000 };
export type Size = keyof typeof sizes;

export const million = 1_000_000;

/** What a figure must reach. `note` is printed after the rest, for an aim or the origin of a figure. */
export interface Target {
  ms?: number;
  wordsPerSecond?: number;
  megabytes?: number;
  stallMs?: number;
  note?: string;
}

/** One line of the table. */
export interface Step {
  feature: string;
  /** How many words it works on, if not the run's number. */
  input?: number;
  target?: Target;
  /** Prints words a second beside the time. */
  rate?: boolean;
  /** Is timed, unless it returns a time of its own, in ms. */
  run(): Promise<number | void>;
  /** Throws unless the job was really done. */
  check(): Promise<unknown> | void;
}

export interface Load {
  megabytes?: number;
  stallMs?: number;
}

/** Begins to watch whatever does the work, and returns a function that gives the worst since. */
export type Watch = () => Promise<() => Promise<Load>>;

/** Adds the step to the table, and returns its time. A step that fails ends its case. */
export type Measure = (step: Step) => Promise<number>;

export interface Run {
  size: Size;
  words: number;
  corpus: Corpus;
  /** For files that are removed when the benchmark ends. */
  folder: string;
  measureWith(watch: Watch): Measure;
}

/** Steps that follow from one another. No case depends on another, or is helped by one. */
export interface Case {
  name: string;
  via: 'browser' | 'model alone' | 'command line';
  /** In place of the usual `sizes`. The case is not run at a size that this leaves out. */
  words?: Partial<Record<Size, number>>;
  run(run: Run): Promise<void>;
}

export interface Result extends Load, Pick<Step, 'feature' | 'target' | 'rate'>, Pick<Case, 'via'> {
  input: number;
  ms?: number;
  failure?: unknown;
}

export async function runCase(
  { name, via, run, words: wordsFor = sizes }: Case,
  setting: Pick<Run, 'size' | 'corpus' | 'folder'>,
): Promise<Result[]> {
  const words = wordsFor[setting.size];
  if (words === undefined) return [];
  const results: Result[] = [];
  const wholeCase: Result = { feature: name, via, input: words };
  let underWay = wholeCase;

  async function measure(watch: Watch, step: Step): Promise<number> {
    const { feature, input = wholeCase.input, target, rate } = step;
    underWay = { feature, via, input, target, rate };
    const worst = await watch();
    const start = performance.now();
    const ms = (await step.run()) ?? performance.now() - start;
    const load = await worst();
    await step.check();
    results.push({ ...underWay, ...load, ms });
    underWay = wholeCase;
    return ms;
  }

  try {
    await run({ ...setting, words, measureWith: (watch) => (step) => measure(watch, step) });
  } catch (failure) {
    results.push({ ...underWay, failure });
  }
  return results;
}
