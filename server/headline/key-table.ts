/** An open-addressed table from hashes to numbers, usable as it lies in the model file. Absent keys give 0. */
export interface KeyTable {
  keys: Int32Array;
  values: Uint16Array;
}

function slotOf(keys: Int32Array, key: number): number {
  let slot = key & (keys.length - 1);
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
  return slot;
}

export const lookUp = ({ keys, values }: KeyTable, key: number): number => values[slotOf(keys, key)];

export function keyTableOf(entries: readonly (readonly [key: number, value: number])[]): KeyTable {
  const size = 2 ** Math.ceil(Math.log2(1.5 * entries.length + 2));
  const table = { keys: new Int32Array(size), values: new Uint16Array(size) };
  for (const [key, value] of entries) {
    if (key === 0) continue;
    const slot = slotOf(table.keys, key);
    table.keys[slot] = key;
    table.values[slot] = Math.min(value, 0xffff);
  }
  return table;
}
