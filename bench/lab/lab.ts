// The model alone in Chromium, for timing it and for trying its back ends.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from '@playwright/test';
import { type InlineConfig, build, preview } from 'vite';
import { launchOptions } from '../../scripts/browser.js';
import { isolationHeaders } from '../../src/core/isolation';
import type { jobs } from './jobs';

type Jobs = typeof jobs;

export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export async function inLab<Result>(
  flags: string[],
  work: (run: RunJob, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const outDir = await mkdtemp(join(tmpdir(), 'titlo-lab-'));
  const config: InlineConfig = {
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('.', import.meta.url)),
    publicDir: '../../public',
    worker: { format: 'es' },
    build: { outDir, assetsInlineLimit: 0, reportCompressedSize: false },
    preview: { host: '127.0.0.1', port: 0, headers: isolationHeaders },
  };
  await build(config);
  const server = await preview(config);
  const { executablePath, args } = launchOptions();
  const browser = await chromium.launch({ executablePath, args: [...args, ...flags] });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls!.local[0]);
    // As one string, a long text crosses far faster than Playwright would carry it.
    return await work(
      (...job: unknown[]) =>
        page.evaluate((json) => Reflect.get(window, 'runJob')(...JSON.parse(json)), JSON.stringify(job)),
      browser,
    );
  } finally {
    await browser.close();
    await server.close();
    await rm(outDir, { recursive: true });
  }
}
