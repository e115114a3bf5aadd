// Each command of `titlo`, from the start of its process to the end.
import { statSync } from 'node:fs';
import { expect } from '@playwright/test';
import { exportFormats } from '../../../src/core/file-options';
import { type Case, million } from '../case';
import { assertAbout, timesInFile, wordsInFile } from '../checks';
import { type Shell, onCommandLine } from '../command';
import { divide } from '../corpus';
import { conllu, newPath, plainText, saved, tokens } from '../inputs';
import { lawWords } from './own-model';

const guessesIn = (path: string): number => timesInFile(path, 'Guess=');

async function tag({ titlo, measure, corpus, words, folder }: Shell): Promise<void> {
  const [input, output] = [saved(folder, plainText(corpus.unseen(words))), newPath(folder)];
  await measure({
    feature: 'tag, plain text',
    rate: true,
    run: () => titlo('tag', input, '-o', output),
    check: () => assertAbout(guessesIn(output), words),
  });
}

async function convert({ titlo, measure, corpus, words, size, folder }: Shell): Promise<void> {
  const input = saved(folder, conllu(corpus.gold(words)));
  const times: Record<string, number> = {};
  for (const [format, { label }] of Object.entries(exportFormats)) {
    const output = newPath(folder);
    times[format] = await measure({
      feature: `convert, CoNLL-U to ${label}`,
      run: () => titlo('convert', input, '--to', format, '-o', output),
      check: () => assertAbout(wordsInFile(output), words),
    });
  }
  if (size === 'small') return;
  const [huge, output] = [saved(folder, conllu(corpus.gold(million))), newPath(folder)];
  await measure({
    feature: 'convert, CoNLL-U to TEI',
    input: million,
    target: { ms: 12 * times.tei, note: '12 × a tenth of the size' },
    run: () => titlo('convert', huge, '--to', 'tei', '-o', output),
    check: () => assertAbout(timesInFile(output, '</w>'), million),
  });
}

async function baselineAndEval({ titlo, printed, measure, corpus, words, folder }: Shell): Promise<void> {
  const lines = corpus.gold(2 * words);
  const [gold, training] = divide(lines, words).map((half) => saved(folder, conllu(half)));
  const output = newPath(folder);
  for (const system of ['hmm-ngram', 'tnt', 'torot']) {
    await measure({
      feature: `baseline ${system}, trained on as many words`,
      run: () => titlo('baseline', system, gold, '--train', training, '-o', output),
      check: () => assertAbout(guessesIn(output), words),
    });
  }
  await measure({
    feature: 'eval',
    run: () => titlo('eval', gold, output, '--json'),
    check: () => expect(JSON.parse(printed()).UPOS).toBeGreaterThan(20),
  });
}

async function simulate({ titlo, printed, measure, corpus, words, folder }: Shell): Promise<void> {
  const input = saved(folder, conllu(corpus.gold(words)));
  await measure({
    feature: 'simulate',
    rate: true,
    run: () => titlo('simulate', input, '--json'),
    check: () => assertAbout(JSON.parse(printed()).tokens, words),
  });
}

async function learn({ titlo, measure, corpus, words, folder }: Shell): Promise<void> {
  const lines = corpus.norwegian(words);
  const [gold, bare] = [conllu(lines), tokens(lines)].map((content) => saved(folder, content));
  const [model, output] = [newPath(folder), newPath(folder)];
  const aids = ['--dictionary', corpus.path('old-norwegian', 'dictionary.tsv'), '--spelling', 'old-norse'];
  await measure({
    feature: 'learn, with word list and spelling rules',
    run: () => titlo('learn', gold, ...aids, '-o', model),
    check: () => expect(statSync(model).size).toBeGreaterThan(words),
  });
  await measure({
    feature: 'tag with that model',
    rate: true,
    run: () => titlo('tag', bare, '--model', model, '-o', output),
    check: () => assertAbout(guessesIn(output), words),
  });
}

async function dictionary({ titlo, measure, corpus, words, folder }: Shell): Promise<void> {
  const [input, output] = [saved(folder, conllu(corpus.gold(words))), newPath(folder)];
  await measure({
    feature: 'dictionary',
    run: () => titlo('dictionary', input, '-o', output),
    check: () => expect(timesInFile(output, ',confirmed,')).toBeGreaterThan(words / 10),
  });
}

export const commandCases: Case[] = [
  onCommandLine('titlo tag', tag),
  onCommandLine('titlo convert', convert),
  onCommandLine('titlo baseline and eval', baselineAndEval),
  { ...onCommandLine('titlo simulate', simulate), words: { small: 1000, large: 10_000 } },
  { ...onCommandLine('titlo learn', learn), words: lawWords },
  onCommandLine('titlo dictionary', dictionary),
];
