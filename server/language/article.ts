import type { ProseBlock, Span } from '../markdown/prose';

/** A word or symbol. Its span is a range of its block's text. */
export interface Token extends Span {
  text: string;
  lower: string;
  /** Lower-case dictionary form. */
  lemma: string;
  /** Porter stem of `lower`: the key under which words count as the same. */
  stem: string;
  /** `hashText(lower)`, for hashed features. */
  hash: number;
  /** Penn Treebank tag. */
  tag: string;
  /** Index of `tag` in `TAGS`. */
  tagId: number;
  spaceBefore: boolean;
  inLink: boolean;
  inCode: boolean;
  emphasised: boolean;
}

export interface Sentence {
  tokens: readonly Token[];
  block: ProseBlock;
  /** Place among the article's sentences, headings included. */
  index: number;
  /** Place of `block` among the article's blocks. */
  blockIndex: number;
}

export interface Article {
  blocks: readonly ProseBlock[];
  sentences: readonly Sentence[];
}

/** A range of token indices. */
export interface Entity extends Span {
  type: 'PER' | 'LOC' | 'ORG';
}

/** A projective dependency tree in spaCy's English scheme, with one root, whose head is -1. */
export interface Tree {
  heads: readonly number[];
  labels: readonly string[];
  /** How sure the parser is of each head, from 0.5 (a toss-up) to 1. */
  confidence: readonly number[];
}

/** Tags whole articles, and parses only the sentences that it is asked about. */
export interface Analyser {
  /** Yields between blocks. */
  read(blocks: readonly ProseBlock[]): Generator<void, Article>;
  parse(tokens: readonly Token[]): Tree;
  /** The same, but a sentence whose main verb the parser misplaced is parsed again with that verb as its root. */
  parseAsClause(tokens: readonly Token[]): Tree;
  entities(tokens: readonly Token[]): readonly Entity[];
  /** How a sentence's first word would be spelt inside a sentence. */
  naturalSpelling(token: Token, article: Article): string;
  /** Tags a title as one sentence, in its natural case: that of the article where it has the word. */
  readTitle(title: string, article?: Article): readonly Token[];
}
