import type { FrontMatter, Value } from './front-matter/types';
import type { ProseBlock, Span } from './prose';

export interface ReadOptions {
  /** The front matter key that holds the title, in any letter case. Default `title`. */
  titleKey?: string;
}

/** Somewhere that a title or a heading stands, or may be typed. */
export interface Place {
  /** As a reader sees it. Empty for a bare `title:` or `# `. */
  text: string;
  /** What an edit replaces: a value with its quotes, or a heading without its marks and its id. */
  span: Span;
  /** With the key, or the heading's marks. */
  outer: Span;
  /** The text is worked out when the site is built, so there is nothing to score. */
  isTemplate: boolean;
}

export interface FieldTitle extends Place {
  kind: 'field';
  value: Value;
}

export interface Heading extends Place {
  kind: 'heading';
  level: number;
  isHtml: boolean;
  /** It has an id of its own, so links to it do not depend on its text. */
  hasId: boolean;
  /** What follows it, up to the next heading of the same or a higher level. */
  section: Span;
}

export type Title = FieldTitle | Heading;

/** An item of `tags` or `keywords`. */
export interface Tag {
  text: string;
  span: Span;
  key: TagKey;
}

export const TAG_KEYS = ['tags', 'keywords'] as const;
export type TagKey = (typeof TAG_KEYS)[number];

export interface MarkdownDocument {
  text: string;
  titleKey: string;
  /** The first of `titles` that is not empty. */
  title: Title | null;
  /** The front matter's title, then the H1 before the first prose. Either may be missing or empty. */
  titles: Title[];
  /** Every heading, the title's included. */
  headings: Heading[];
  /** The body's prose, without the title. */
  blocks: ProseBlock[];
  frontMatter: FrontMatter | null;
  tags: Tag[];
  /** A Pelican post's `Summary` counts. */
  description: Value | undefined;
  slug: Value | undefined;
  isDraft: boolean;
  /** Code of every kind, in which nothing is a link. */
  code: Span[];
  /** Why the text was not read. Such a document is empty, and every edit of it is empty too. */
  refusal?: string;
}
