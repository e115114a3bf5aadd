import { type Analysis, type Guess, bareAnalysis, isComplete, punctuationAnalysis } from './analysis';
import type { SentenceSource, TextSource, TokenSource } from './source';
import { isPunctuation } from './spelling';
import type { Tagset } from './tagset';

/** How a person or a file came to vouch for an analysis. */
export type Origin = 'accepted' | 'edited' | 'bulk' | 'imported';

/** Only an import leaves parts out: a file may give lemmas and nothing else. */
export interface Annotation extends Partial<Analysis> {
  origin: Origin;
}

export interface Remarks {
  note?: string;
  /** The annotator is in doubt. */
  flagged?: true;
}

/** A word or a punctuation mark. */
export interface Token extends Remarks {
  /** Unique among the tokens of its text, and never reused. Tokens are numbered only on export. */
  id: number;
  form: string;
  /** The stretch of the transcription, where it is not the form: a word broken over two lines, say. */
  written?: string;
  /** The transcription up to the next token: white space and references. Empty where the two touch. */
  after: string;
  citation?: string;
  annotation?: Annotation;
  source?: TokenSource;
}

export type SentenceStatus = 'unannotated' | 'annotated' | 'reviewed';

export interface Signature {
  name?: string;
  /** ISO 8601. */
  time?: string;
}

export interface Sentence extends Remarks {
  /** Unique among the sentences of its text, and never reused. */
  id: number;
  /** Sentences are read in rising position. A fraction makes room for a new one without moving the rest. */
  position: number;
  /** The transcription before the first token, where no earlier token's `after` holds it. */
  before?: string;
  /** Never empty. */
  tokens: Token[];
  /** Beyond `unannotated`, every word has a complete annotation and the sentence counts as gold. */
  status: SentenceStatus;
  annotated?: Signature;
  reviewed?: Signature;
  source?: SentenceSource;
}

export interface TextInfo {
  title: string;
  /** An ISO 639-3 code; `und` if unknown. The built-in model reads those in `slavicLanguages`. */
  language: string;
  tagset: Tagset;
  source?: TextSource;
}

/** A whole text, as formats read and write it. */
export interface Text extends TextInfo {
  sentences: Sentence[];
  /** By token id. */
  guesses: Map<number, Guess>;
}

export const slavicLanguages = { chu: 'Old Church Slavonic', orv: 'Old East Slavic' } as const;
export type SlavicLanguage = keyof typeof slavicLanguages;

export function isSlavicLanguage(language: string): language is SlavicLanguage {
  return Object.hasOwn(slavicLanguages, language);
}

/** A token of punctuation marks is no word, unless an annotation says that it stands for one. */
export function isWord({ form, annotation }: Token): boolean {
  return annotation?.upos === undefined ? !isPunctuation(form) : annotation.upos !== 'PUNCT';
}

/** A file's guess that lacks a lemma or a tag is kept only for export: to confirm it would leave gaps in gold. */
const hasGaps = ({ model, ranked }: Guess): boolean =>
  model === 'imported' && !(ranked[0].lemma && ranked[0].upos);

/** The guess, unless it has gaps or was made for a form that the token no longer has. */
export function freshGuess(token: Token, guess: Guess | undefined): Guess | undefined {
  return guess?.form === token.form && !hasGaps(guess) ? guess : undefined;
}

/** What a card shows: the annotation, with the guess in the parts that it leaves out. */
export function shownAnalysis(token: Token, guess: Guess | undefined): Analysis | undefined {
  const { annotation } = token;
  if (isComplete(annotation)) return bareAnalysis(annotation);
  const guessed =
    freshGuess(token, guess)?.ranked[0] ?? (isWord(token) ? undefined : punctuationAnalysis(token.form));
  return guessed && bareAnalysis({ ...guessed, ...annotation });
}

/** The forms as a line of text, without the transcription's line ends and references. */
export const runningText = (tokens: readonly Token[]): string =>
  tokens.map(({ form, after }) => (after ? `${form} ` : form)).join('');

/** The source of these sentences, character for character. */
export function transcription(sentences: readonly Sentence[]): string {
  return sentences
    .map(({ before = '', tokens }) => before + tokens.map((t) => (t.written ?? t.form) + t.after).join(''))
    .join('');
}
