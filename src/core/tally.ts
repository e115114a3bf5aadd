import { entry } from './maps';

/** How often each value has been seen. */
export class Tally<T> extends Map<T, number> {
  total = 0;

  static of<T>(values: Iterable<T>): Tally<T> {
    const tally = new Tally<T>();
    for (const value of values) tally.add(value);
    return tally;
  }

  add(value: T, times = 1): void {
    this.set(value, this.count(value) + times);
    this.total += times;
  }

  count(value: T): number {
    return this.get(value) ?? 0;
  }

  share(value: T): number {
    return this.count(value) / this.total;
  }

  /** The commonest first, and among equals the first seen. */
  ranked(): T[] {
    return [...this.keys()].sort((a, b) => this.count(b) - this.count(a));
  }
}

/** A tally for each key. */
export class Tallies<K, T> extends Map<K, Tally<T>> {
  add(key: K, value: T, times = 1): void {
    entry(this, key, () => new Tally<T>()).add(value, times);
  }
}
