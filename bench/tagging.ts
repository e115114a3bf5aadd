// Tagging speed in Chromium, from tokens to decoded analyses, against the plainest way to run the same model.
import { Command } from 'commander';
import { readInput } from '../src/cli/input';
import { loadModel } from '../src/cli/model';
import { table } from '../src/cli/table';
import { isSlavicLanguage, isWord } from '../src/core/document';
import { fixed } from '../src/core/wording';
import { completeImport } from '../src/formats/read';
import { unannotated } from '../src/scoring/labels';
import type { PlainText, Timing } from './lab/jobs';
import { inLab } from './lab/lab';

const program = new Command('tagging')
  .argument('<path...>', 'files or folders of Slavic text, read again from the start if they are too short')
  .option('--words <count>', 'how many words to tag', Number, 100_000)
  .option('--no-baseline', 'time the shipped settings alone')
  .parse();
const options = program.opts<{ words: number; baseline: boolean }>();

const sources: PlainText[] = [];
for (const imported of await readInput(program.args)) {
  const text = unannotated(await completeImport(imported, loadModel));
  if (isSlavicLanguage(text.language)) sources.push(text);
}
if (sources.length === 0) program.error('None of these texts is in chu or orv.');

const texts: PlainText[] = [];
for (let words = 0; words < options.words;) {
  const source = sources[texts.length % sources.length];
  const sentences = source.sentences.filter(({ tokens }) => {
    const fits = words < options.words;
    if (fits) words += tokens.filter(isWord).length;
    return fits;
  });
  texts.push({ ...source, sentences });
}

const rows = [['', 'words', 'load s', 'words/s', 'worker MB']];
await inLab([], async (run) => {
  const add = (
    name: string,
    { words, loadSeconds, seconds, workerBytes }: Timing & { workerBytes: number },
  ) =>
    rows.push([name, `${words}`, fixed(loadSeconds), fixed(words / seconds, 0), fixed(workerBytes / 1e6, 0)]);
  add('as shipped', await run('shipped', texts));
  if (!options.baseline) return;
  add('baseline', await run('baseline', texts, false));
  add('baseline, forms cached', await run('baseline', texts, true));
});
console.log(table(rows));
process.exit();
