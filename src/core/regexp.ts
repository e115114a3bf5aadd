/** A pattern that matches just this text, inside square brackets too. It needs the `u` flag. */
export const literal = (text: string): string =>
  [...text].map((character) => `\\u{${character.codePointAt(0)!.toString(16)}}`).join('');
