import { readBlock } from './blocks';
import { type Masked, masksIn } from './mask/mask';
import type { ProseBlock } from './prose';
import type { Leaf } from './structure';

/** All that a leaf's prose depends on, wherever the leaf stands. */
function keyOf(masked: Masked, leaf: Leaf): string {
  const { kind, level, start, end } = leaf;
  const parts = [kind, level, end - start, masked.source.slice(start, end), masked.text.slice(start, end)];
  for (const mask of masksIn(masked, leaf)) {
    const { role, tag = '', inner } = mask;
    parts.push(
      role,
      tag,
      mask.start - start,
      mask.end - start,
      inner ? `${inner.start - start} ${inner.end - start}` : '',
    );
  }
  return parts.join('\n');
}

/** The prose of the text that was read last, so that an edit costs one paragraph's inline markup. */
export class BlockCache {
  private earlier = new Map<string, ProseBlock | undefined>();
  private latest = new Map<string, ProseBlock | undefined>();

  read(masked: Masked, leaf: Leaf): ProseBlock | undefined {
    const key = keyOf(masked, leaf);
    const block = this.earlier.has(key) ? this.earlier.get(key) : detached(readBlock(masked, leaf));
    this.latest.set(key, block);
    if (!block) return undefined;
    const { kind, level, text, marks, rounds } = block;
    return { kind, level, text, marks, span: { start: leaf.start, end: leaf.end }, rounds };
  }

  /** Forgets the blocks that were not read since the last call. */
  trim(): void {
    this.earlier = this.latest;
    this.latest = new Map();
  }
}

/** Copies the text, since a slice would keep a whole version of its document alive. */
function detached(block: ProseBlock | undefined): ProseBlock | undefined {
  if (block) block.text = ` ${block.text}`.slice(1);
  return block;
}
