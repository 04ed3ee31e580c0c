/** A half-open range of UTF-16 offsets. */
export interface Span {
  start: number;
  end: number;
}

/** Stands in prose for something that was part of the sentence but is not words: a formula, a URL, a template. */
export const HOLE = '\uFFFC';

export interface InlineMark extends Span {
  kind: 'link' | 'code' | 'emphasis';
}

/** The visible words of one paragraph, heading, list item or quoted paragraph. */
export interface ProseBlock {
  kind: 'paragraph' | 'heading' | 'listItem' | 'quote';
  /** 1 to 6 for a heading, else 0. */
  level: number;
  /** One line in NFC, with single spaces, straight quotes and decoded entities. */
  text: string;
  /** Ranges of `text`. */
  marks: InlineMark[];
  /** Where the block stands in the source. */
  span: Span;
  /** The rounds of changes that turned the source at `span` into `text`. Absent from a block that has no source. */
  rounds?: Change[][];
}

/** A range of a text, and the range that took its place. */
export interface Change {
  before: Span;
  after: Span;
}
