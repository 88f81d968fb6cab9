/** A longer key is unlikely to come again, and would make the cache large. */
const MAX_KEY_LENGTH = 200;

/** Caches the results of a pure function. The cache is emptied once it holds `capacity` results. */
export function memoize<Result, Key extends string | number = string>(
  compute: (key: Key) => Result,
  capacity = 1024,
): (key: Key) => Result {
  const cache = new Map<Key, Result>();
  return (key: Key): Result => {
    if (typeof key === "string" && key.length > MAX_KEY_LENGTH) return compute(key);
    const cached = cache.get(key);
    if (cached !== undefined) return cached;
    const ownKey = typeof key === "string" ? (detach(key) as Key) : key;
    const result = compute(ownKey);
    if (cache.size >= capacity) cache.clear();
    cache.set(ownKey, result);
    return result;
  };
}

/** In V8 a slice of a string keeps the whole string in memory. This returns a copy that does not, which `join` makes. */
export function detach(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join("");
}
