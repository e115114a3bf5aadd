// How the benchmarks print their figures, and put them into the docs.
import { readFile, writeFile } from 'node:fs/promises';

export type Row = (string | number)[];

/** Figures are set to the right of the first `textColumns`. */
export function markdown(header: string[], rows: Row[], textColumns = 1): string {
  const rule = header.map((_, n) => (n < textColumns ? '---' : '--:'));
  return [header, rule, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Replaces what stands between the page's comments `COMMAND: start` and `COMMAND: end`. */
export async function writeInto(page: URL, command: string, report: string): Promise<void> {
  const generated = new RegExp(`(?<=<!-- ${command}: start -->)[^]*(?=<!-- ${command}: end -->)`);
  const before = await readFile(page, 'utf8');
  await writeFile(
    page,
    before.replace(generated, () => `\n\n${report.trim()}\n\n`),
  );
}
