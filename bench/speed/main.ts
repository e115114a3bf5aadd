// npm run bench -- CORPUS: times every feature, and prints one table. docs/speed.md has the method.
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { Option, program } from 'commander';
import { writeInto } from '../report';
import { whileServing } from './browser';
import { type Case, type Result, type Size, runCase, sizes } from './case';
import { commandCases } from './cases/commands';
import { editorCases } from './cases/editor';
import { fileCases } from './cases/files';
import { ownModelCases } from './cases/own-model';
import { proofreadingCases } from './cases/proofreading';
import { searchCases } from './cases/search';
import { taggingCases } from './cases/tagging';
import { Corpus, corpusFolders, missingFolders } from './corpus';
import { resultTable } from './table';

const cases = [
  taggingCases,
  fileCases,
  editorCases,
  searchCases,
  proofreadingCases,
  ownModelCases,
  commandCases,
].flat();
const names = cases.map(({ name }) => name).join(', ');

interface Flags {
  only?: string[];
  size?: Size;
  write?: true;
}

/** Reports on standard error as it goes, with the cause of any failure. */
async function runAll(chosen: Set<Case>, atSizes: Size[], corpus: Corpus, folder: string): Promise<Result[]> {
  const results: Result[] = [];
  for (const each of chosen) {
    for (const size of atSizes) {
      const start = performance.now();
      const ofCase = await runCase(each, { size, corpus, folder });
      const took = `${Math.round((performance.now() - start) / 1000)} s`;
      if (ofCase.length > 0) console.error(`${each.name}, ${size}:`, ofCase.at(-1)!.failure ?? took);
      results.push(...ofCase);
    }
  }
  return results;
}

async function bench(path: string | undefined, { only, size, write }: Flags): Promise<void> {
  const needed = `a folder of CoNLL-U that holds ${corpusFolders.join(', ')}`;
  if (!path) return program.error(`Name the corpus, as in “npm run bench -- CORPUS”. It is ${needed}.`);
  const corpusPath = resolve(process.env.INIT_CWD ?? '', path);
  const missing = missingFolders(corpusPath);
  if (missing.length > 0) program.error(`${path} has no ${missing[0]}. The corpus is ${needed}.`);

  const chosen = (only ?? ['']).flatMap((start) => {
    const named = cases.filter(({ name }) => name.toLowerCase().startsWith(start.toLowerCase()));
    return named.length > 0 ? named : program.error(`No case begins with “${start}”. They are: ${names}.`);
  });
  const corpus = new Corpus(corpusPath);
  const atSizes = size ? [size] : (Object.keys(sizes) as Size[]);
  const results = await whileServing((folder) => runAll(new Set(chosen), atSizes, corpus, folder));

  const machine = `${availableParallelism()} cores (${cpus()[0].model}), with Node ${process.versions.node}`;
  const report = `One run of ${Math.round(process.uptime())} s on ${machine}.\n\n${resultTable(results)}`;
  console.log(report);
  if (results.some(({ failure }) => failure)) process.exitCode = 1;
  else if (write) await writeInto(new URL('../../docs/speed.md', import.meta.url), 'npm run bench', report);
}

await program
  .name('npm run bench --')
  .argument('[corpus]', `a folder that holds ${corpusFolders.join(', ')}`)
  .option('--only <name...>', `the cases whose names begin so: ${names}`)
  .addOption(new Option('--size <size>', 'one size alone').choices(Object.keys(sizes)))
  .addOption(new Option('--write', 'put the table into docs/speed.md').conflicts(['only', 'size']))
  .action(bench)
  .parseAsync();
