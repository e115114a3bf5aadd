import { literal } from '../../core/regexp';
import { FormatError } from '../problem';

export interface CharacterMap {
  /** Has one group for each rule. */
  pattern: RegExp;
  replacements: string[];
}

/** Stands for any number. A rule that has it on both sides turns a reference into a citation. */
export const anyNumber = '{n}';

function characters(field: string, line: number): string {
  return field.replace(/^"(.+)"$/, '$1').replace(/U\+([\da-f]{4,6})/gi, (name, digits: string) => {
    const code = parseInt(digits, 16);
    if (code <= 0x10ffff && (code < 0xd800 || code > 0xdfff)) return String.fromCodePoint(code);
    throw new FormatError(
      `line ${line} of the character map has ${name}, which is no character`,
      0,
      'characterMap',
    );
  });
}

function parseRule(rule: string, line: number): [from: string, to: string] {
  const spaced = /\s/.test(rule) ? rule : rule.replace(/(?<=.)[=→]/, ' ');
  const fields: string[] = spaced.match(/"[^"]+"(?!\S)|\S+/g) ?? [];
  if (/^(=|→|->)$/.test(fields[1])) fields.splice(1, 1);
  if (fields.length > 2) {
    const cause = `line ${line} of the character map has more than two parts. Put quotation marks around a part with spaces`;
    throw new FormatError(cause, 0, 'characterMap');
  }
  return [characters(fields[0], line), characters(fields[1] ?? '', line)];
}

/** The longest rule that fits wins, and what it gives is not mapped again. */
export function parseCharacterMap(text = ''): CharacterMap | undefined {
  const rules = text
    .split(/\r\n?|\n/)
    .flatMap((rule, index) => (rule.trim() ? [parseRule(rule.trim(), index + 1)] : []))
    .sort(([a], [b]) => b.length - a.length);
  if (rules.length === 0) return undefined;
  const groups = rules.map(([from]) => `(${from.split(anyNumber).map(literal).join('\\d{1,9}')})`);
  return { pattern: new RegExp(groups.join('|'), 'gu'), replacements: rules.map(([, to]) => to) };
}
