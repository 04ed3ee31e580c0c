import type { Change, ProseBlock, Span } from './prose';
import { applySplices, type Splice } from './splice';
import { countWhile, endOf, matchAt } from './text';

/** A text on its way from source to prose, which remembers where each character came from. */
export class Draft {
  readonly rounds: Change[][] = [];

  constructor(public text: string) {}

  apply(splices: readonly Splice[]): void {
    if (splices.length === 0) return;
    const changes: Change[] = [];
    let shift = 0;
    for (const { start, end, text } of splices) {
      if (text.length === end - start) continue;
      changes.push({ before: { start, end }, after: { start: start + shift, end: start + shift + text.length } });
      shift += text.length - (end - start);
    }
    if (changes.length > 0) this.rounds.push(changes);
    this.text = applySplices(this.text, splices);
  }

  /** `pattern` is global and matches no empty string. */
  replace(pattern: RegExp, by: string | ((match: RegExpExecArray) => string)): void {
    const splices: Splice[] = [];
    for (let match = matchAt(pattern, this.text, 0); match; match = matchAt(pattern, this.text, endOf(match))) {
      const text = typeof by === 'string' ? by : by(match);
      if (text !== match[0]) splices.push({ start: match.index, end: endOf(match), text });
    }
    this.apply(splices);
  }

  /** Where a range of the first text stands now. */
  follow(span: Span): Span {
    return this.rounds.reduce((moved, changes) => across(changes, moved, 'before', 'after'), span);
  }
}

/** Where a range of a block's text stands in the source. */
export function sourceSpan(block: ProseBlock, start: number, end: number): Span {
  const span = (block.rounds ?? []).reduceRight((moved, changes) => across(changes, moved, 'after', 'before'), {
    start,
    end,
  });
  return { start: block.span.start + span.start, end: block.span.start + span.end };
}

/** An edge inside a change moves outwards. What was removed or added beside an edge stays outside. */
function across(changes: readonly Change[], span: Span, from: keyof Change, to: keyof Change): Span {
  const move = (offset: number, edge: keyof Span, passed: number): number => {
    if (passed === 0) return offset;
    const change = changes[passed - 1];
    return offset < change[from].end ? change[to][edge] : change[to].end + offset - change[from].end;
  };
  const beforeStart = countWhile(changes, (change) => change[from].start <= span.start);
  const beforeEnd = countWhile(changes, (change) => change[from].start < span.end);
  const start = move(span.start, 'start', beforeStart);
  return { start, end: Math.max(start, move(span.end, 'end', beforeEnd)) };
}
