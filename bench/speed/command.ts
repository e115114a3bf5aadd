// The built `titlo` command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Case, Measure, Run } from './case';
import { peakMegabytes } from './memory';

const binary = fileURLToPath(new URL('../../dist/cli/titlo.js', import.meta.url));

export interface Shell extends Run {
  measure: Measure;
  titlo(...args: string[]): Promise<void>;
  /** The standard output of the last command. */
  printed(): string;
}

export function onCommandLine(name: string, steps: (shell: Shell) => Promise<void>): Case {
  let megabytes = 0;
  let printed = '';

  async function titlo(...args: string[]): Promise<void> {
    const child = spawn(process.execPath, [binary, ...args]);
    // The kernel's record of the peak goes with the process, so it is read until then.
    const timer = setInterval(() => (megabytes = Math.max(megabytes, peakMegabytes(child.pid!))), 20);
    const [output, complaint, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]).finally(() => clearInterval(timer));
    if (status !== 0) throw new Error(complaint);
    printed = output;
  }

  async function watch() {
    megabytes = 0;
    return async () => ({ megabytes });
  }

  return {
    name,
    via: 'command line',
    run: (run) => steps({ ...run, titlo, printed: () => printed, measure: run.measureWith(watch) }),
  };
}
