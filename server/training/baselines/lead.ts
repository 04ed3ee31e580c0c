import type { Article, Token } from '../../language/article';
import { isWord } from '../../language/words';
import { HOLE, type ProseBlock } from '../../markdown/prose';

/** The paper's "chunked first sentence": the article's first tokens, symbols aside. */
export function firstTokens(article: Article, count: number): Token[] {
  return article.sentences.flatMap(({ tokens }) => tokens.filter(isWord)).slice(0, count);
}

/** The first words of the running text, as they are written, or else enough of it to fill a scorer's byte limit. */
export function lead(blocks: readonly ProseBlock[], count: number, byteLimit?: number): string {
  const prose = blocks.flatMap(({ kind, text }) => (kind === 'heading' ? [] : [text])).join(' ');
  const words = prose.replaceAll(HOLE, '').trim().split(/\s+/);
  return byteLimit === undefined ? words.slice(0, count).join(' ') : words.join(' ').slice(0, byteLimit);
}
