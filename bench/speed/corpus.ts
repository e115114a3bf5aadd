// Real text of any length, from the corpus folder.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isPunctuation } from '../../src/core/spelling';

export interface Line {
  language: string;
  forms: string[];
  words: number;
  /** As the scribe wrote it, with punctuation, where the corpus has that. */
  transcription: string;
  conllu: string;
}

export const corpusFolders = ['train', 'dev', 'test', 'birchbark', 'old-norwegian'];

export const missingFolders = (corpus: string): string[] =>
  corpusFolders.filter((name) => !existsSync(join(corpus, name)));

function readLines(path: string): Line[] {
  const content = readFileSync(path, 'utf8');
  // The files that UD publishes do not state their language.
  const language =
    /^# language = (.*)/m.exec(content)?.[1] ?? (basename(path).startsWith('cu_') ? 'chu' : 'orv');
  return content
    .trim()
    .split('\n\n')
    .map((block) => {
      const forms = block.match(/(?<=^\d+\t)[^\t]+/gm)!;
      return {
        language,
        forms,
        words: forms.filter((form) => !isPunctuation(form)).length,
        transcription: /^# source_text = (.*)/m.exec(block)?.[1] ?? forms.join(' '),
        conllu: block.replace(/^# (newdoc|language|sent_id).*\n/gm, ''),
      };
    });
}

/** Starts again from the first line if there are too few words. */
function take(lines: Line[], words: number): Line[] {
  const taken: Line[] = [];
  for (let count = 0; count < words; count += taken.at(-1)!.words)
    taken.push(lines[taken.length % lines.length]);
  return taken;
}

/** Consecutive parts of about this many words. */
export function divide(lines: Line[], words: number): Line[][] {
  const parts: Line[][] = [];
  let count = 0;
  for (const line of lines) {
    (parts[Math.floor(count / words)] ??= []).push(line);
    count += line.words;
  }
  return parts;
}

export const wordCount = (lines: Line[]): number => lines.reduce((sum, { words }) => sum + words, 0);

export class Corpus {
  private readonly training: Line[];
  private readonly heldOut: Line[];

  constructor(private readonly folder: string) {
    // With each language in one run, few texts that are cut from it hold both.
    const read = (...names: string[]): Line[] =>
      names
        .flatMap((name) => readdirSync(this.path(name)).map((file) => this.path(name, file)))
        .flatMap(readLines)
        .sort((a, b) => b.language.localeCompare(a.language));
    this.training = read('train');
    // Some test files share sentences.
    const distinct = new Map(read('dev', 'test', 'birchbark').map((line) => [line.forms.join(' '), line]));
    this.heldOut = [...distinct.values()];
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  /** Annotated throughout, in PROIEL tags. */
  gold(words: number): Line[] {
    return take(this.training, words);
  }

  /** For tagging, which is slower on forms that the model does not know: its training text comes last. */
  unseen(words: number): Line[] {
    return take(this.heldOut.concat(this.training), words);
  }

  /** Gold in another language and tagset, of which there are 18,000 words. */
  norwegian(words: number): Line[] {
    const lines = readLines(this.path('old-norwegian', 'train-law.conllu'));
    return take(lines, Math.min(words, wordCount(lines))).map((line) => ({ ...line, language: 'non' }));
  }
}
