import type { Span } from '../prose';

export interface Value {
  text: string;
  /** With its quotes, or the header of a YAML block scalar. */
  span: Span;
  /** `|` stands for either kind of block scalar. */
  quote: '' | "'" | '"' | "'''" | '"""' | '|';
  /** Present for a list. */
  items?: Value[];
}

/** A top-level key. */
export interface Field {
  key: string;
  /** Where the key starts. */
  start: number;
  /** Parsed when first asked for. */
  readonly value: Value;
}

export interface FrontMatter {
  /** A `script` is skipped: it is never evaluated, read or edited. */
  kind: 'yaml' | 'toml' | 'json' | 'pelican' | 'script';
  /** With its fences and its last line break. */
  span: Span;
  /** Between the fences. */
  content: Span;
  fields: Field[];
}
