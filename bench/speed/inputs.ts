// The same lines as a file of each format.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { ExportFormat } from '../../src/core/file-options';
import { readConllu } from '../../src/formats/conllu/read';
import { writeTexts } from '../../src/formats/write';
import { escapeXml } from '../../src/formats/xml/print';
import { type Line, divide } from './corpus';

const each = <T>(items: readonly T[], print: (item: T, at: number) => string): string =>
  items.map(print).join('\n');

export const conllu = (lines: Line[]): string =>
  `# language = ${lines[0].language}\n${each(lines, (line, at) => `# sent_id = ${at + 1}\n${line.conllu}\n`)}\n`;

/** CoNLL-U with the forms alone. */
export function tokens(lines: Line[]): string {
  const row = (form: string, at: number): string => `${at + 1}\t${form}${'\t_'.repeat(8)}`;
  return conllu(lines.map((line) => ({ ...line, conllu: each(line.forms, row) })));
}

export const plainText = (lines: Line[]): string => each(lines, (line) => line.transcription);

function exported(lines: Line[], format: ExportFormat): string {
  const result = writeTexts([readConllu(conllu(lines))], format);
  if ('problem' in result) throw new Error(result.problem.message);
  return result.pieces.join('');
}

const wording = ({ transcription }: Line): string[] => escapeXml(transcription).split(' ');

function docx(lines: Line[]): Uint8Array {
  const run = (word: string): string =>
    `<w:r><w:rPr><w:rFonts w:ascii="Serif"/></w:rPr><w:t>${word} </w:t></w:r>`;
  const body = each(lines, (line) => `<w:p>${each(wording(line), run)}</w:p>`);
  return zipSync({ 'word/document.xml': strToU8(`<w:document>${body}</w:document>`) }, { level: 1 });
}

function zipOfPages(lines: Line[], print: (page: Line[]) => string): Uint8Array {
  const files = divide(lines, 300).map((page, number) => [`${number}.xml`, strToU8(print(page))]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

function pageXml(page: Line[]): string {
  const coords = `<Coords points="${'1024,768 '.repeat(20)}"/>`;
  const print = (line: Line): string =>
    `<TextLine>${coords}<TextEquiv><Unicode>${wording(line).join(' ')}</Unicode></TextEquiv></TextLine>`;
  return `<PcGts><Page><TextRegion>${each(page, print)}</TextRegion></Page></PcGts>`;
}

function alto(page: Line[]): string {
  const box = 'HEIGHT="73" WIDTH="126" VPOS="1707" HPOS="188"';
  const print = (line: Line): string =>
    `<TextLine>${each(wording(line), (word) => `<String ${box} CONTENT="${word}"/><SP ${box}/>`)}</TextLine>`;
  return `<alto><Page><TextBlock>${each(page, print)}</TextBlock></Page></alto>`;
}

type Content = string | Uint8Array;
type Formats = Record<string, (lines: Line[]) => Content>;

export const rawFormats: Formats = {
  'plain text': plainText,
  Word: docx,
  'PAGE zip': (lines) => zipOfPages(lines, pageXml),
  'ALTO zip': (lines) => zipOfPages(lines, alto),
};

export const annotatedFormats: Formats = {
  'CoNLL-U': conllu,
  'PROIEL XML': (lines) => exported(lines, 'proiel'),
  TEI: (lines) => exported(lines, 'tei'),
  CSV: (lines) => exported(lines, 'csv'),
};

/** A path that nothing has yet. It needs no extension, since Titlo tells a format from the content. */
export const newPath = (folder: string): string => join(mkdtempSync(join(folder, 'file-')), 'text');

export function saved(folder: string, content: Content): string {
  const path = newPath(folder);
  writeFileSync(path, content);
  return path;
}
