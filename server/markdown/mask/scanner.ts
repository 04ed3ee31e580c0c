import type { Span } from '../prose';
import { endOf, matchAt } from '../text';

/** A stretch of source that the Markdown parser must not see, and what it means for the prose around it. */
export interface Mask extends Span {
  /**
   * - `hidden` leaves nothing, `space` a space and `hole` a hole.
   * - `code` is inline code, and `text` is shown as it is.
   * - `break` ends a block, and so does `block`, which is a block of its own.
   * - `source` is no mask: the parser may see it, but nothing starts inside it.
   */
  role: 'hidden' | 'space' | 'hole' | 'code' | 'text' | 'break' | 'block' | 'source';
  /** The visible part of `code` and `text`. */
  inner?: Span;
  /** For an HTML tag, its name in lower case, after a slash if it closes an element. */
  tag?: string;
}

const BLOCK_END = String.raw`\n[ \t>]*(?:\n|[-*+] |\d\. |#{1,6} |~~~|${'```'})`;
const CLOSING_NAME = /\{%-?\s*(?:end|\/)([\w-]+)|\{\{[<%]\s*\/\s*([\w/-]+)|<\/([\w.:-]+)/g;
const LONGEST_PREFIX = 80;

/** Looks around in a text for a reader that only moves forwards. */
export class Scanner {
  private readonly searches = new Map<string, { pattern: RegExp; from: number; found: Span | undefined }>();
  private closedNames: Set<string> | undefined;

  constructor(readonly text: string) {}

  /** The next match. It is remembered, so that many openers without a closer cost one search between them. */
  find(source: string, from: number): Span | undefined {
    let search = this.searches.get(source);
    if (!search) {
      search = { pattern: new RegExp(source, 'gim'), from: Infinity, found: undefined };
      this.searches.set(source, search);
    }
    if (from < search.from || (search.found && search.found.start < from)) {
      const match = matchAt(search.pattern, this.text, from);
      search.from = from;
      search.found = match ? { start: match.index, end: endOf(match) } : undefined;
    }
    return search.found;
  }

  findInBlock(source: string, from: number): Span | undefined {
    const found = this.find(source, from);
    return found && found.start < this.blockEnd(from) ? found : undefined;
  }

  blockEnd(from: number): number {
    return this.find(BLOCK_END, from)?.start ?? this.text.length;
  }

  paragraphEnd(from: number): number {
    return this.find(String.raw`\n[ \t]*\n`, from)?.start ?? this.text.length;
  }

  lineEnd(from: number): number {
    return this.find('\n', from)?.start ?? this.text.length;
  }

  /** What stands before `offset` on its line, if that is only indentation, quote marks and list marks. */
  prefix(offset: number): string | undefined {
    let start = offset;
    while (start > 0 && this.text[start - 1] !== '\n') {
      if (offset - start > LONGEST_PREFIX || !' \t>-*+.)0123456789'.includes(this.text[--start])) return undefined;
    }
    const prefix = this.text.slice(start, offset);
    return /^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*$/.test(prefix) ? prefix : undefined;
  }

  startsLine(offset: number): boolean {
    return this.prefix(offset) !== undefined;
  }

  standsAlone({ start, end }: Span): boolean {
    return this.startsLine(start) && matchAt(/[ \t]*(?:\n|$)/y, this.text, end) !== null;
  }

  /** Whether the text has a closing tag of this name, in HTML or a template language. */
  isEverClosed(name: string): boolean {
    this.closedNames ??= new Set(
      Array.from(this.text.matchAll(CLOSING_NAME), (match) => (match[1] ?? match[2] ?? match[3]).toLowerCase()),
    );
    return this.closedNames.has(name);
  }

  /** A mask over what a sticky pattern matches at `start`. */
  mask(pattern: RegExp, start: number, role: Mask['role']): Mask | undefined {
    const match = matchAt(pattern, this.text, start);
    return match ? { start, end: endOf(match), role } : undefined;
  }
}
