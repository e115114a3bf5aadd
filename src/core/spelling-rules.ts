// A project's own rules for simplifying spelling, in the notation of sound changes: `c > k / _ [aou]`.
// They are not regular expressions, because scholars write them, and because a colleague's file must not hang the app.
import { literal } from './regexp';

/** No word is longer. The rest is ignored, so that the work on a word has a bound. */
export const longestWord = 48;
const mostRules = 500;
const longestRule = 400;

/** Takes a word in lower case. */
export type Respell = (word: string) => string;

function contextPattern(context: string, edge: '^' | '$'): string {
  const parts = context.replace(/\s/g, '').match(/\[[^[\]]+\]|./gu) ?? [];
  if (parts.filter((part) => part === '*').length > 1)
    throw new Error('only one * can stand on each side of _');
  return parts
    .map((part) => {
      if (part === '[' || part === ']') throw new Error('each [ needs some letters and then a ]');
      if (part === '#') return edge;
      if (part === '*') return '.*';
      return part.startsWith('[') ? `[${literal(part.slice(1, -1))}]` : literal(part);
    })
    .join('');
}

function compileRule(line: string): Respell {
  if (line.length > longestRule) throw new Error(`a rule can have at most ${longestRule} characters`);
  const [change, context = '_', ...moreContexts] = line.toLowerCase().split('/');
  const sides = change.split(/[>→]/);
  const [before, after, ...morePlaces] = context.split('_');
  if (sides.length !== 2) throw new Error('a rule needs one >, as in “c > k”');
  if (after === undefined || morePlaces.length + moreContexts.length > 0) {
    throw new Error('after / comes one _ for the place of the change, as in “c > k / _ [aou]”');
  }
  const [from, to] = sides.map((side) => side.split(/\s+/).filter(Boolean).map(spellOut));
  if (from.length === 0) throw new Error('nothing stands before >');
  if (to.length > 1 && to.length !== from.length) {
    throw new Error(`after > give one spelling, or one for each of the ${from.length} before it`);
  }
  const replacements = new Map(from.map((spelling, index) => [spelling, to[index] ?? to[0] ?? '']));
  const choices = from.toSorted((a, b) => b.length - a.length).map(literal);
  const [behind, ahead] = [contextPattern(spellOut(before), '^'), contextPattern(spellOut(after), '$')];
  const pattern = new RegExp(`(?<=${behind})(?:${choices.join('|')})(?=${ahead})`, 'gu');
  return (word) => word.replace(pattern, (found) => replacements.get(found) ?? found);
}

/** `U+E7D3` names a character that no keyboard has. */
function spellOut(text: string): string {
  return text
    .replace(/u\+([\da-f]{4,5})/g, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .normalize('NFC');
}

/** One rule a line, applied in order. Throws an error that names the line of a rule that cannot be read. */
export function compileSpellingRules(source: string): Respell {
  const rules = source.split(/\r\n?|\n/).flatMap((text, index) => {
    const line = text.trim();
    try {
      return line === '' || line.startsWith('#') ? [] : [compileRule(line)];
    } catch (error) {
      throw new Error(`Spelling rules, line ${index + 1}: ${(error as Error).message}.`);
    }
  });
  if (rules.length > mostRules) throw new Error(`There can be at most ${mostRules} spelling rules.`);
  return (word) =>
    rules.reduce((spelling, rule) => rule(spelling).slice(0, longestWord), word.slice(0, longestWord));
}
