import { pushTo } from '../../core/maps';
import { encodeGrams, encodeLetters } from './encode';
import { type Graph, matrix } from './graphs';

export interface EncodedWord {
  vector: Float32Array;
  /** One row for each letter, for the lemmatiser. */
  states: Float32Array;
  length: number;
}

/** A copy that does not keep the numbers of its whole batch alive. */
export const detached = ({ vector, states, length }: EncodedWord): EncodedWord => ({
  vector: vector.slice(),
  states: states.slice(),
  length,
});

/** Runs the character LSTM over distinct readings. Words of one length go together, so nothing is padded. */
export async function encodeWords(
  graph: Graph,
  grams: ReadonlyMap<string, number>,
  readings: readonly string[],
): Promise<EncodedWord[]> {
  const letters = readings.map(encodeLetters);
  const byLength = new Map<number, number[]>();
  letters.forEach((word, index) => pushTo(byLength, word.length, index));

  const encoded: EncodedWord[] = [];
  for (const [length, group] of byLength) {
    const data = new Int32Array(length * group.length);
    group.forEach((word, row) => letters[word].forEach((id, step) => (data[step * group.length + row] = id)));
    const output = await graph({
      letters: { data, dims: [length, group.length] },
      grams: matrix(group.map((word) => encodeGrams(readings[word], grams))),
    });
    const vectors = output.vectors.data as Float32Array;
    const states = output.states.data as Float32Array;
    const vectorWidth = vectors.length / group.length;
    const stateWidth = states.length / group.length;
    group.forEach((word, row) => {
      encoded[word] = {
        vector: vectors.subarray(row * vectorWidth, (row + 1) * vectorWidth),
        states: states.subarray(row * stateWidth, (row + 1) * stateWidth),
        length,
      };
    });
  }
  return encoded;
}
