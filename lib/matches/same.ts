/** The same text for the same value, whatever the order of its keys. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

/** Whether two values would be stored alike. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** `fresh`, but made of `old`'s own fields where they are the same, and `old` itself if all are. */
export function keepingSame<Value extends object>(old: Value, fresh: Value): Value {
  if (isSame(old, fresh)) return old;
  const keys = Object.keys(fresh) as (keyof Value)[];
  const same = keys.filter((key) => isSame(old[key], fresh[key])).map((key) => [key, old[key]]);
  return { ...fresh, ...Object.fromEntries(same) };
}
