// Peak resident memory, as Linux counts it. Other systems, and processes that have ended, give none.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';

export function peakMegabytes(pid: number): number {
  try {
    const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
    return (Number(kibibytes) * 1024) / 1e6;
  } catch {
    return 0;
  }
}

function forgetPeak(pid: number): void {
  try {
    writeFileSync(`/proc/${pid}/clear_refs`, '5');
  } catch {}
}

/** Returns a function that gives the peak since of the largest renderer, which holds the page and its workers. */
export async function watchRenderer(browser: Browser): Promise<() => Promise<number>> {
  async function renderers(): Promise<number[]> {
    const session = await browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    await session.detach();
    return processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  }
  (await renderers()).forEach(forgetPeak);
  return async () => Math.max(0, ...(await renderers()).map(peakMegabytes));
}
