/** The value under the key, made and stored first if there is none. */
export function entry<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  create: (key: Key) => NoInfer<Value>,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create(key)));
  return value;
}

export function pushTo<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) pushTo(groups, keyOf(item), item);
  return groups;
}

/** Undoes `pushTo`. */
export function takeFrom<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const values = map.get(key) ?? [];
  const index = values.lastIndexOf(value);
  if (index >= 0) values.splice(index, 1);
  if (values.length === 0) map.delete(key);
}

/** The function, with each of its answers kept. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => entry(known, key, compute);
}
