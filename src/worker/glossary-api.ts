// What the dictionary screen asks of the search worker.
import { type Slot, articleOf } from '../core/glossary/article';
import { type Entry, type Glossary, type Heading, buildGlossary } from '../core/glossary/entries';
import type { GlossaryFormat } from '../core/glossary/formats';
import { rowOf, stateOf, textOf } from '../core/search/word-index';
import { writeGlossary } from '../formats/glossary/write';
import { db, recordOf } from '../storage/database';
import { entriesOfProject } from '../storage/projects';
import type { Targets } from './changes';
import { readTexts, targetsOf } from './search-texts';

/** The screen shows a few citations of a form, and leads to the concordance for the rest. */
const citationsShown = 6;

let last: Glossary | undefined;

async function build(ids: string[], confirmedOnly = false): Promise<Glossary> {
  const dictionary = await entriesOfProject((await recordOf(ids[0])).projectId);
  return buildGlossary(await readTexts(ids), { dictionary, confirmedOnly });
}

function entryOf(key: string): Entry {
  const found = last?.entries.find(({ heading }) => heading.key === key);
  if (!found) throw new Error('The dictionary has changed meanwhile.');
  return found;
}

export const glossaryApi = {
  async headings(ids: string[]): Promise<Heading[]> {
    last = await build(ids);
    return last.entries.map(({ heading }) => heading);
  },

  article: (key: string): Slot[] => articleOf(last!, entryOf(key), citationsShown),

  wordsOfLemma(key: string, guessesToo: boolean): Targets[] {
    const { words } = entryOf(key);
    const { texts } = last!;
    const isConfirmed = (word: number): boolean =>
      stateOf(texts[textOf(word)].marks[rowOf(word)]) === 'confirmed';
    return targetsOf(texts, guessesToo ? words : words.filter(isConfirmed));
  },

  async exportGlossary(
    ids: string[],
    format: GlossaryFormat,
    confirmedOnly: boolean,
    fonts: string,
  ): Promise<File> {
    const record = await recordOf(ids[0]);
    const title = (ids.length > 1 && (await db.projects.get(record.projectId))?.name) || record.title;
    const { pieces, fileName, mediaType } = writeGlossary(await build(ids, confirmedOnly), format, {
      title,
      fonts,
    });
    return new File(pieces, fileName, { type: mediaType });
  },
};
