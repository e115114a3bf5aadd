// Asks a tagger about words in their surroundings.
import type { Given, Word } from '../../tagging/tagger';
import { type Guess, isComplete } from '../analysis';
import { type Token, isWord } from '../document';
import type { Edit } from '../edit';
import { awaitsDecision } from './annotate';
import type { Draft, Spot } from './draft';

/** Resolves to undefined when the text has no tagger, or it failed to load. */
export type Tag = (sentences: Word[][]) => Promise<(Guess | undefined)[][] | undefined>;

export type Guesses = [token: number, guess: Guess][];

/** Tokens of context on either side. The tagger sees no further than this anyway. */
export const reach = 40;

/** A token as a tagger takes it. A partial annotation is to be completed, so it is given. */
export function wordOf(token: Token): Word {
  const { form, annotation } = token;
  if (!isWord(token)) return { form, punctuation: true };
  return annotation && !isComplete(annotation) ? { form, given: annotation } : { form };
}

/** The tokens near this one, by sentence. */
export function surroundings(draft: Draft, { sentence, index }: Spot): Token[][] {
  const before = index < reach ? draft.neighbour(sentence, -1)?.tokens.slice(index - reach) : [];
  const left = sentence.tokens.length - index;
  const after = left < reach ? draft.neighbour(sentence, 1)?.tokens.slice(0, reach - left) : [];
  const own = sentence.tokens.slice(Math.max(0, index - reach), index + reach);
  return [before ?? [], own, after ?? []].filter((tokens) => tokens.length > 0);
}

/** The guesses for those of the tokens that are `wanted`. The others are context. */
export async function guessesFor(
  tag: Tag,
  context: Token[][],
  wanted: (token: Token) => boolean,
  word: (token: Token) => Word = wordOf,
): Promise<Guesses | undefined> {
  const guesses = (await tag(context.map((tokens) => tokens.map(word))))?.flat();
  return (
    guesses &&
    context
      .flat()
      .flatMap((token, at): Guesses => (guesses[at] && wanted(token) ? [[token.id, guesses[at]]] : []))
  );
}

/** One word's guess, held to what the user has settled. */
export async function guessGiven(
  tag: Tag,
  draft: Draft,
  spot: Spot,
  given: Given,
): Promise<Guess | undefined> {
  const word = (token: Token): Word => (token === spot.token ? { form: token.form, given } : wordOf(token));
  return (await guessesFor(tag, surroundings(draft, spot), (token) => token === spot.token, word))?.[0]?.[1];
}

export const lacksGuess = (draft: Draft, token: Token): boolean =>
  !draft.guess(token) && awaitsDecision(token);

/** The guesses that echo a partial annotation which the edit takes back. Left alone, they would go on showing it. */
export function freedBy({ before, after }: Edit, guesses: ReadonlyMap<number, Guess>): Guesses {
  const tokensOf = (sentences: Edit['before']): Token[] => sentences.flatMap(({ tokens }) => tokens);
  const partial = tokensOf(before).filter((token) => token.annotation && awaitsDecision(token));
  if (partial.length === 0) return [];
  const given = new Map(partial.map(({ id, annotation }) => [id, annotation!]));
  return tokensOf(after).flatMap(({ id, annotation }): Guesses => {
    const [said, guess] = [given.get(id), guesses.get(id)];
    if (!said || !guess || guess.model === 'imported') return [];
    const echoes = (part: 'lemma' | 'morph'): boolean =>
      annotation?.[part] === undefined && said[part] === guess.ranked[0][part];
    return echoes('lemma') || echoes('morph') ? [[id, guess]] : [];
  });
}
