// The only conversions between the core's offsets and LSP's positions. Both count UTF-16 units.
import type { Position, Range, TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from '../markdown/prose';
import type { Splice } from '../markdown/splice';

export function toOffset(document: TextDocument, position: Position): number {
  return document.offsetAt(position);
}

export function toSpan(document: TextDocument, { start, end }: Range): Span {
  return { start: toOffset(document, start), end: toOffset(document, end) };
}

export function toRange(document: TextDocument, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function toEdits(document: TextDocument, splices: readonly Splice[]): TextEdit[] {
  return splices.map((splice) => ({ range: toRange(document, splice), newText: splice.text }));
}
