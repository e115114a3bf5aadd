// The built app in Chromium, with a profile on disk. Each case gets its own copy of a profile that was prepared once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Page, chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { type Case, type Measure, type Run, type Size, type Watch, million, sizes } from './case';
import { divide } from './corpus';
import { conllu, newPath, saved } from './inputs';
import { watchRenderer } from './memory';
import { cached, importFile, modelLoaded } from './screens';

const port = process.env.TITLO_TEST_PORT ?? '8484';
export const address = `http://127.0.0.1:${port}/`;

/** Builds whatever is stale, and serves the app. The job's `folder` is removed afterwards. */
export async function whileServing<T>(job: (folder: string) => Promise<T>): Promise<T> {
  const server = spawn(process.execPath, ['scripts/titlo.js', '--port', port], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // A server that gives up has said why.
  server.on('exit', (status) => status && process.exit(status));
  await once(server.stdout, 'data');
  const folder = await mkdtemp(join(tmpdir(), 'titlo-bench-'));
  try {
    return await job(folder);
  } finally {
    server.kill();
    await rm(folder, { recursive: true, force: true });
  }
}

declare global {
  /** In ms. A browser reports no task under 50. */
  var longestTask: number;
}

const watching =
  (page: Page): Watch =>
  async () => {
    await page.evaluate(() => (globalThis.longestTask = 0));
    const peak = await watchRenderer(page.context().browser()!);
    return async () => ({ megabytes: await peak(), stallMs: await page.evaluate(() => longestTask) });
  };

async function withProfile(profile: string, job: (page: Page) => Promise<void>): Promise<void> {
  const context = await chromium.launchPersistentContext(profile, launchOptions());
  try {
    context.setDefaultTimeout(90_000);
    // tsx names functions with this helper, also those that are sent to the page.
    await context.addInitScript('globalThis.__name = (named) => named');
    await context.addInitScript(() => {
      globalThis.longestTask = 0;
      new PerformanceObserver((tasks) => {
        longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
      }).observe({ type: 'longtask' });
    });
    await job(context.pages()[0]);
  } finally {
    await context.close();
  }
}

const withCachedApp = (profile: string, job: (page: Page) => Promise<void>): Promise<void> =>
  withProfile(profile, async (page) => {
    await page.goto(address);
    await cached(page);
    await job(page);
  });

/** For a script that only needs the app, as a new user finds it. */
export const withApp = (job: (page: Page) => Promise<void>): Promise<void> =>
  whileServing((folder) => withCachedApp(folder, job));

/** By the number of words stored. */
const profiles = new Map<number, Promise<string>>();

/** The app is cached, and holds this many confirmed words, in texts of the large size. */
function profileWith(words: number, { corpus, folder }: Run): Promise<string> {
  async function prepare(): Promise<string> {
    const profile = newPath(folder);
    await withCachedApp(profile, async (page) => {
      for (const lines of divide(corpus.gold(words), sizes.large))
        await importFile(page, saved(folder, conllu(lines)));
    });
    return profile;
  }
  if (!profiles.has(words)) profiles.set(words, prepare());
  return profiles.get(words)!;
}

export interface App extends Run {
  page: Page;
  measure: Measure;
}

type Steps = (app: App) => Promise<void>;

/** Begins on a blank page, in a browser that has never seen the app. */
export const inNewBrowser = (name: string, steps: Steps): Case => ({
  name,
  via: 'browser',
  run: (run) =>
    withProfile(newPath(run.folder), (page) =>
      steps({ ...run, page, measure: run.measureWith(watching(page)) }),
    ),
});

/** Begins on the first screen, with the model loaded and as many words `stored` as it says for the size. */
export function inApp(
  name: string,
  steps: Steps,
  stored: Record<Size, number> = { small: 0, large: 0 },
): Case {
  async function run(setting: Run): Promise<void> {
    const profile = newPath(setting.folder);
    await cp(await profileWith(stored[setting.size], setting), profile, { recursive: true });
    await withProfile(profile, async (page) => {
      await page.goto(address);
      await modelLoaded(page);
      await steps({ ...setting, page, measure: setting.measureWith(watching(page)) });
    });
    await rm(profile, { recursive: true });
  }
  return { name, via: 'browser', run };
}

/** For what works on a whole project, whose large size is a million words. */
export function inProject(name: string, steps: Steps): Case {
  const stored = { small: sizes.small, large: million };
  return { ...inApp(name, steps, stored), words: stored };
}
