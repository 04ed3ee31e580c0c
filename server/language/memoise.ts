/**
 * Remembers a result for as long as its key lives. The tokens of a sentence make a good key, since they are the same
 * array until its paragraph is edited.
 */
export function memoise<Key extends object, Value extends object>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = compute(key)));
    return result;
  };
}
