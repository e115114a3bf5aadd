// References as editors type them into a transcription.
import type { Transcript } from './transcript';

const side = String.raw`(?: ?об\b\.?| ?об\.?|[rv][ab]?|[a-dа-г]|ʳ|ᵛ)`;
const leaf = String.raw`\d{1,4}${side}?(?: ?[-–] ?\d{1,4}${side}?)?`;
const folio = String.raw`(?:(?:лл?|лист|арк|стр|стб|ff?|fol|Bl|pag|col)\.?|[сpsл]\.) ?${leaf}`;
const bare = String.raw`(?:[лЛ]л?\.|[лЛ]ист|[fF]f?\.|[fF]ol\.?) ?${leaf}(?![\p{L}\d])`;
const opening = String.raw`(?:[(\[{<⟨]|\/\/? ?|\|\|? ?|‖ ?)`;
const closing = String.raw`(?:[)\]}>⟩]| ?\/\/?| ?\|\|?| ?‖)`;
const bars = String.raw`(?:(?:\/\/|\|\||‖) ?)?`;

const inlineKinds = [
  String.raw`${bars}${opening}(?<page>${folio}|\d{1,4}${side})${closing}`,
  String.raw`${bars}(?<![\p{L}\p{M}])(?<barePage>${bare})`,
  String.raw`[(\[{](?<verse>\d{1,3}(?:[:.,] ?\d{1,3})?)[)\]}]`,
  String.raw`(?<![^ \t])(?<barred>\d{1,3})\|`,
  String.raw`(?<![^ \t])(?<number>\d{1,3})\.?(?= )`,
  // A rubric, and the raised number of a footnote or a verse.
  String.raw`\*\*\([^()\n]{0,200}\)\*\*|[⁰¹²³⁴-⁹]+`,
];
const inline = new RegExp(inlineKinds.join('|'), 'giu');

// Bible texts with `1|` before each verse have the marginal glosses in braces. Elsewhere braces are an editor's.
const barredVerse = /^\s*\d{1,3}\|/;
const gloss = String.raw`(?<![\p{L}\p{M}])\{[^{}\n]{1,500}\}(?![\p{L}\p{M}])`;
const inlineOrGloss = new RegExp([...inlineKinds, gloss].join('|'), 'giu');

const chapterLine = /^\s*#\s?(\d{1,4})\s*$/;
const pageLine = new RegExp(String.raw`^\s*[-=—–]*\s?(${folio}|\d{1,4}${side})\s?[-=—–]*\s*$`, 'iu');
const numberedLine =
  /^[ \t]*((?:[1-4]? ?\p{Lu}\p{L}{1,5}\.? (?=\d+[:.,]\d))?\d{1,9}(?:[rvabаб]?[:.,/]\d{1,4}){0,3}[a-d]?)[.):]?(?:[ \t]+|$)/u;

const pageOpening = new RegExp(String.raw`^\s*(${bare})`, 'u');

/** The folio that a heading starts with. */
export const openingPage = (line: string): string | undefined => pageOpening.exec(line)?.[1];

/** At the head or foot of a page, such a line is the page's printed number. */
export const isBareNumber = (line: string): boolean =>
  /^[-–—([ ]{0,3}\d{1,4}[-–—.)\] ]{0,3}$/.test(line.trim());

export const isPageLine = (line: string): boolean => line.length < 40 && pageLine.test(line);

/** Most of these go up by a small step, or start again. */
function isCounting(numbers: readonly number[], step: number): boolean {
  const steps = numbers.filter(
    (n, i) => i > 0 && (n <= step || (n > numbers[i - 1] && n <= numbers[i - 1] + step)),
  );
  return new Set(numbers).size >= 3 && steps.length >= 0.7 * (numbers.length - 1);
}

/** Reads lines into a transcript. A bare number may be a word, so it is a reference only as one of a series. */
export class References {
  /** Whether any was found. */
  found = false;
  private readonly linesAreNumbered: boolean;
  private readonly versesAreNumbered: boolean;

  constructor(
    private readonly transcript: Transcript,
    lines: readonly string[],
    private readonly keepAsText = false,
  ) {
    const opening: number[] = [];
    const within: number[] = [];
    let filled = 0;
    for (const line of lines) {
      if (line.trim()) filled++;
      if (!/\d/.test(line)) continue;
      const reference = numberedLine.exec(line)?.[1];
      if (reference) opening.push(Number(/\d+(?=\D?$)/.exec(reference)?.[0]));
      for (const [number] of line.matchAll(/(?<![^ \t])\d{1,3}(?=\.? )/g)) within.push(Number(number));
    }
    this.linesAreNumbered = opening.length >= filled / 2 || isCounting(opening, 10);
    this.versesAreNumbered = within.length > 1.5 * opening.length && isCounting(within, 1);
  }

  /** Whether the reference is to be taken as one. */
  private accept(): boolean {
    this.found = true;
    return !this.keepAsText;
  }

  addLine(line: string): void {
    const { transcript } = this;
    if (!/[\d*⁰¹²³⁴-⁹]/.test(line)) return transcript.add(line);
    const chapter = chapterLine.exec(line);
    if (chapter && this.accept()) {
      transcript.endPassage();
      transcript.cite({ chapter: chapter[1], verse: '' });
      return transcript.aside(line);
    }
    if (isPageLine(line) && this.accept()) {
      transcript.cite({ page: pageLine.exec(line)?.[1], line: '' });
      return transcript.aside(line);
    }
    const numbered = this.linesAreNumbered && numberedLine.exec(line);
    if (!numbered && /^\s*\d{1,4}\s*$/.test(line) && this.accept()) {
      transcript.cite({ page: line.trim(), line: '' });
      return transcript.aside(line);
    }
    if (!numbered || !this.accept()) return this.addRest(line);
    transcript.cite(
      transcript.place.chapter || this.versesAreNumbered ? { verse: numbered[1] } : { line: numbered[1] },
    );
    transcript.aside(numbered[0]);
    this.addRest(line.slice(numbered[0].length));
  }

  /** A high number that follows no other is an editor's remark, such as the year in ҂ѕ҃тѯѕ (858). */
  private canBeVerse(verse: string): boolean {
    const mostInChapter = 200;
    return !(Number(verse) > Math.max(mostInChapter, (Number(this.transcript.place.verse) || 0) + 10));
  }

  private addRest(text: string): void {
    const { transcript } = this;
    const pattern = barredVerse.test(text) ? inlineOrGloss : inline;
    let done = 0;
    for (const { 0: reference, index, groups = {} } of text.matchAll(pattern)) {
      if ((groups.number && !this.versesAreNumbered) || !this.accept()) continue;
      const before = text.slice(done, index);
      done = index + reference.length;
      transcript.add(before);
      const page = groups.page ?? groups.barePage;
      const verse = groups.verse ?? groups.barred ?? groups.number;
      if (page) transcript.cite({ page, line: '' });
      else if (verse && this.canBeVerse(verse)) transcript.cite({ verse });
      const insideWord =
        /[\p{L}\p{M}\p{Co}]$/u.test(before.slice(-2)) && /^[\p{L}\p{Co}]/u.test(text.slice(done, done + 2));
      if (insideWord || /[\p{L}\p{M}\p{Co}][-‐¬] ?$/u.test(before.slice(-4))) transcript.join();
      transcript.aside(reference);
    }
    transcript.add(text.slice(done));
  }
}
