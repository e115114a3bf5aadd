// A language of one's own: a word list, and a model trained in the browser.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { type App, inApp } from '../browser';
import type { Case } from '../case';
import { assertAbout, numberIn } from '../checks';
import { conllu, saved } from '../inputs';
import { button, click, goTo, importFile, mainButton, shown } from '../screens';

/** Of the Old Norwegian law code, the large size is all that there is. */
export const lawWords = { small: 1000, large: 18_000 };

async function ownModel({ page, measure, corpus, words, folder }: App): Promise<void> {
  await importFile(page, saved(folder, conllu(corpus.norwegian(words))));
  await goTo(page, 'project');
  await button(page, 'Add the rules for Old Norse').click();

  const list = readFileSync(corpus.path('old-norwegian', 'dictionary.tsv'), 'utf8');
  const [header, ...all] = list.trimEnd().split('\n');
  const entries = all.slice(0, words);
  const path = saved(folder, [header, ...entries].join('\n'));
  const section = page.locator('.project-section', { has: button(page, 'Add a dictionary') });
  await measure({
    feature: 'Add a word list',
    input: entries.length,
    async run() {
      await section.locator('input[type=file]').setInputFiles(path);
      await click(page, mainButton);
      await shown(page, '[aria-label^="Remove “"]');
    },
    check: async () => assertAbout(await numberIn(section.getByText(/\d entries/)), entries.length),
  });
  await measure({
    feature: 'Train a model, with word list and spelling rules',
    target: { ms: 20_000, note: 'aim 6 s' },
    async run() {
      await button(page, 'Train').click();
      await shown(page, '.project-section:has(.held-out):not(:has(.model-job))');
    },
    check: async () => expect(await numberIn(page.locator('.held-out dd').first())).toBeGreaterThan(50),
  });
}

export const ownModelCases: Case[] = [{ ...inApp('own model', ownModel), words: lawWords }];
