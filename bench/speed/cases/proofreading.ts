// The consistency check, the comparison with a colleague's file, and the progress page.
import { type Page, expect } from '@playwright/test';
import { type App, inApp, inProject } from '../browser';
import type { Case, Step } from '../case';
import { assertAbout, numberIn } from '../checks';
import { conllu, saved } from '../inputs';
import { button, chooseFile, goTo, importFile, keyResponse, shown } from '../screens';

const finding = '.proof-finding';
const taken = '[data-verdict=taken]';

const taking = (page: Page, feature: string): Step => ({
  feature,
  run: () => keyResponse(page, '2', taken),
  check: () => expect(page.locator(taken)).toHaveCount(1),
});

async function consistency({ page, measure, words }: App): Promise<void> {
  await measure({
    feature: 'Consistency check: first findings',
    run: () => goTo(page, 'proofreading').then(() => shown(page, finding)),
    check: async () => assertAbout(await numberIn(page.getByTestId('check')), words),
  });
  await measure(taking(page, 'Consistency check: take a suggestion'));
}

async function comparison({ page, measure, corpus, words, folder }: App): Promise<void> {
  const own = corpus.gold(words);
  // The colleague has left out one sentence in fifty, and has another lemma for the first word of the others.
  const theirs = own
    .filter((_, at) => at % 50 !== 1)
    .map((line) => ({ ...line, conllu: line.conllu.replace(/^1\t[^\t]+\t[^\t]+/m, '$&ъ') }));
  const path = saved(folder, conllu(theirs));
  await importFile(page, saved(folder, conllu(own)));
  await goTo(page, 'proofreading');
  await button(page, 'Compare with a colleague').click();
  await measure({
    feature: 'Compare with a colleague’s file',
    run: () => chooseFile(page, path).then(() => shown(page, finding)),
    check: async () => assertAbout(await numberIn(page.getByText('The file has')), words),
  });
  await measure(taking(page, 'Compare: settle a difference'));
}

async function progress({ page, measure, words }: App): Promise<void> {
  await measure({
    feature: 'Progress page, with all its figures',
    run: () => goTo(page, 'progress').then(() => shown(page, '.confusions')),
    check: async () => assertAbout(await numberIn(page.getByRole('definition').first()), words),
  });
}

export const proofreadingCases: Case[] = [
  inProject('consistency', consistency),
  inApp('comparison', comparison),
  inProject('progress', progress),
];
