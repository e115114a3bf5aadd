// Import, export, backup and restore.
import { statSync } from 'node:fs';
import { expect } from '@playwright/test';
import { exportFormats } from '../../../src/core/file-options';
import { type App, inApp, inProject } from '../browser';
import { type Case, sizes } from '../case';
import { assertAbout, numberIn, wordsInFile } from '../checks';
import { annotatedFormats, conllu, newPath, rawFormats, saved } from '../inputs';
import { button, chooseFile, click, download, goTo, importChosen, importFile } from '../screens';
import { mainButton, modelLoaded, shown, toLibrary } from '../screens';

const importOf = (format: string): Case =>
  inApp(`import ${format}`, async ({ page, measure, corpus, words, folder }) => {
    const content =
      rawFormats[format]?.(corpus.unseen(words)) ?? annotatedFormats[format](corpus.gold(words));
    const path = saved(folder, content);
    await measure({
      feature: `Import ${format}, until editable`,
      target: { ms: 3000 },
      run: () => chooseFile(page, path).then(() => importChosen(page)),
      async check() {
        await toLibrary(page);
        assertAbout(await numberIn(page.locator('.text-row').getByText(/\d words/)), words);
      },
    });
  });

async function exportEach({ page, measure, corpus, words, folder }: App): Promise<void> {
  await importFile(page, saved(folder, conllu(corpus.gold(words))));
  for (const [format, { label }] of Object.entries(exportFormats)) {
    const path = newPath(folder);
    await measure({
      feature: `Export ${label}`,
      target: { ms: 2000 },
      async run() {
        await button(page, 'Export').click();
        await page.getByLabel('Format').selectOption(format);
        await download(page, path, () => click(page, mainButton));
      },
      check: () => assertAbout(wordsInFile(path), words),
    });
  }
}

async function backUpAndRestore({ page, measure, words, folder }: App): Promise<void> {
  const path = newPath(folder);
  await goTo(page, 'backups');
  await measure({
    feature: 'Download a backup',
    run: () => download(page, path, () => button(page, 'Download a backup').click()),
    check: () => expect(statSync(path).size).toBeGreaterThan(words),
  });

  // As on another computer: the texts must not be here already.
  const session = await page.context().newCDPSession(page);
  const { origin, href } = new URL(page.url());
  await page.goto('about:blank');
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await page.goto(origin);
  await modelLoaded(page);
  await page.goto(href);
  await measure({
    feature: 'Restore a backup',
    run: () => chooseFile(page, path).then(() => shown(page, 'main', 'Restored')),
    check: async () =>
      expect(await numberIn(page.getByText('Restored'))).toBe(Math.ceil(words / sizes.large)),
  });
}

export const fileCases: Case[] = [
  ...Object.keys({ ...rawFormats, ...annotatedFormats }).map(importOf),
  inApp('export', exportEach),
  inProject('backup', backUpAndRestore),
];
