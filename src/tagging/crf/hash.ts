// A feature is known only by its hash, which is also where its weights lie. Changing either function here
// changes the meaning of every saved model.

export const weightCount = 1 << 22;

export function mix(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** The place of a feature's first weight. Those for each attribute and each tag follow it. */
const placeOf = (hash: number): number => mix(hash, 1) & (weightCount - 1);

/** The place of the feature that has this name and these values. */
export function feature(
  name: string,
  a: string | number = 0,
  b: string | number = 0,
  c: string | number = 0,
): number {
  return placeOf(mix(mix(mix(hashText(name), hashOf(a)), hashOf(b)), hashOf(c)));
}

const hashOf = (value: string | number): number => (typeof value === 'string' ? hashText(value) : value);

/** Features with their strengths. */
export class Bag {
  constructor(
    readonly places: number[] = [],
    readonly values: number[] = [],
  ) {}

  trimmed(): Bag {
    return new Bag(this.places.slice(), this.values.slice());
  }

  add(place: number, value = 1): void {
    this.places.push(place);
    this.values.push(value);
  }
}
