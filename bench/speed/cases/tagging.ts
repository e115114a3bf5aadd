// Starting the app, tagging a text in it, and the model alone in a worker.
import { type Page, expect } from '@playwright/test';
import { groupBy } from '../../../src/core/maps';
import type { Passage, Timing } from '../../lab/jobs';
import { inLab } from '../../lab/lab';
import { type App, address, inApp, inNewBrowser } from '../browser';
import { type Case, type Run, type Step, million, sizes } from '../case';
import { assertAbout, numberIn } from '../checks';
import { type Line, divide, wordCount } from '../corpus';
import { plainText, saved } from '../inputs';
import { watchRenderer } from '../memory';
import { button, cached, chooseFile, guessedCard, importChosen, mainButton } from '../screens';
import { previewExample, shown, tagged } from '../screens';

async function startUp({ page, measure }: App): Promise<void> {
  const previewShown = (): Promise<void> => expect(page.getByLabel('Preview')).toContainText(/[а-я]/);
  const visit = async (): Promise<void> => {
    await page.goto(address);
    await shown(page, '.welcome');
  };
  await measure({
    feature: 'First visit, until the app is cached',
    run: () => visit().then(() => cached(page)),
    check: () => expect(page).toHaveTitle('Titlo'),
  });
  await page.goto('about:blank');
  await measure({
    feature: 'Start, until the first screen',
    run: visit,
    check: () => expect(page).toHaveTitle('Titlo'),
  });
  await measure({
    feature: 'Start, then until the model is loaded',
    run: () => previewExample(page),
    check: previewShown,
  });
}

const firstGuesses = (page: Page, occasion: string): Step => ({
  feature: `First guesses after Import, ${occasion}`,
  target: { ms: 1500 },
  run: () => importChosen(page).then(() => shown(page, guessedCard)),
  check: () => expect(page.locator(`${guessedCard} .headword`).first()).not.toBeEmpty(),
});

async function tagInApp({ page, measure, corpus, words, folder }: App): Promise<void> {
  await chooseFile(page, saved(folder, plainText(corpus.unseen(words))));
  await shown(page, mainButton);
  await measure(firstGuesses(page, 'plain text'));
  await measure({
    feature: 'Tag and store the rest of the text',
    target: { stallMs: 50 },
    run: () => shown(page, tagged),
    async check() {
      await button(page, 'Export').click();
      assertAbout(await numberIn(page.getByText('marked as guesses')), words);
    },
  });
}

/** Short, because a passage's guesses stay in the worker until its end, where the app would store them. */
/** The text is divided while its preview is on the screen. */
async function tagAfterPreview({ page, measure, corpus, words, folder }: App): Promise<void> {
  await chooseFile(page, saved(folder, plainText(corpus.unseen(words))));
  await shown(page, mainButton);
  await page.waitForTimeout(3000);
  await measure(firstGuesses(page, 'plain text, having read the preview for 3 s'));
}

const passages = (lines: Line[]): Passage[] =>
  divide(lines, 6000).flatMap((part) =>
    [...groupBy(part, ({ language }) => language)].map(([language, same]) => ({
      language,
      lines: same.map(({ forms }) => forms.join('\t')).join('\n'),
    })),
  );

/** Gives words a second. Each job has a browser of its own, and its memory is what it adds to an empty page. */
async function inWorker(
  { measureWith }: Run,
  job: 'shipped' | 'baseline',
  lines: Line[],
  step: Pick<Step, 'feature' | 'input' | 'target'>,
): Promise<number> {
  const input = passages(lines);
  const ms = await inLab([], (run, browser) => {
    const measure = measureWith(async () => {
      const peak = await watchRenderer(browser);
      const empty = await peak();
      return async () => ({ megabytes: (await peak()) - empty });
    });
    let timing: Timing;
    return measure({
      ...step,
      rate: true,
      run: async () => (timing = await run(job, input)).ms,
      check: () => assertAbout(timing.guessed, wordCount(lines)),
    });
  });
  return (1000 * wordCount(lines)) / ms;
}

async function modelSpeed(run: Run): Promise<void> {
  const lines = run.corpus.unseen(run.words);
  // The baseline keeps nothing between sentences, so a sample of them shows its rate.
  const sample = lines.filter((_, at) => at % 5 === 0);
  const baseline = await inWorker(run, 'baseline', sample, {
    feature: 'Tag, baseline: float32, one thread, each sentence alone',
    input: wordCount(sample),
  });
  const target = {
    wordsPerSecond: Math.max(10_000, 4 * baseline),
    note: '10,000 and 4 × the baseline; aim 21,000',
  };
  await inWorker(run, 'shipped', lines, { feature: 'Tag', target });
}

async function modelMemory(run: Run): Promise<void> {
  await inWorker(run, 'shipped', run.corpus.unseen(run.words), {
    feature: 'Tag',
    target: { megabytes: 500 },
  });
}

export const taggingCases: Case[] = [
  { ...inNewBrowser('start', startUp), words: { small: 0 } },
  inApp('tagging', tagInApp),
  { ...inApp('tagging after the preview', tagAfterPreview), words: { large: sizes.large } },
  { name: 'model speed', via: 'model alone', words: { large: sizes.large }, run: modelSpeed },
  { name: 'model memory', via: 'model alone', words: { large: million }, run: modelMemory },
];
