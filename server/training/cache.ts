import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { shuffle, type Random } from './random';

export interface Cache<Item> {
  size: number;
  /** Every item once. With `random`, blocks come in a shuffled order, and so do the items within each. */
  read(random?: Random): AsyncGenerator<Item>;
}

const BLOCK_SIZE = 128;

/** Stores analysed examples in a temporary file, so that `use` can pass over them often without holding them. */
export async function withCache<Item, Result>(
  items: AsyncIterable<Item | undefined>,
  use: (cache: Cache<Item>) => Promise<Result>,
): Promise<Result> {
  const path = join(tmpdir(), `heads-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    // The open file outlives its name, so that even a killed run leaves nothing behind.
    await rm(path);
    const blocks: { offset: number; length: number }[] = [];
    let size = 0;
    let offset = 0;
    let block: Item[] = [];
    const flush = async (): Promise<void> => {
      const bytes = serialize(block);
      await file.writeFile(bytes);
      blocks.push({ offset, length: bytes.length });
      offset += bytes.length;
      size += block.length;
      block = [];
    };
    for await (const item of items) {
      if (item !== undefined && block.push(item) === BLOCK_SIZE) await flush();
    }
    await flush();

    async function* read(random?: Random): AsyncGenerator<Item> {
      const ordered = <Element>(list: Element[]): Element[] => (random ? shuffle([...list], random) : list);
      for (const { offset, length } of ordered(blocks)) {
        const { buffer } = await file.read(Buffer.allocUnsafeSlow(length), 0, length, offset);
        yield* ordered(deserialize(buffer) as Item[]);
      }
    }
    return await use({ size, read });
  } finally {
    await file.close();
  }
}
