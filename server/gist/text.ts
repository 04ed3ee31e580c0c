import type { Analyser, Token } from '../language/article';
import { isContentWord } from '../language/words';
import type { WeighedArticle } from './keywords';
import { NO_TERM } from './terms';

export const GIST_BYTES = 75;
export const G = { cost: 0.5, given: 0.5, freq: 0, idf: 0 };

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** Whether the token is part of a person's name, and not the last. */
export const isGivenName = (tokens: readonly Token[], place: number, analyser: Analyser): boolean =>
  tokens[place].tag === 'NNP' &&
  analyser.entities(tokens).some(({ type, start, end }) => type === 'PER' && start <= place && place < end - 1);

/** The content words that give the most salience for their bytes, in the order of their first use. */
export function writeGist(weighed: WeighedArticle, analyser: Analyser): string {
  const { article, termAt, sentenceStarts, words } = weighed;
  const firstUses = new Map<number, { token: Token; sentence: number; place: number }>();
  article.sentences.forEach(({ tokens }, sentence) => {
    tokens.forEach((token, place) => {
      const term = termAt[sentenceStarts[sentence] + place];
      if (term !== NO_TERM && !firstUses.has(term) && isContentWord(token))
        firstUses.set(term, { token, sentence, place });
    });
  });
  const candidates = [...firstUses].map(([term, use], order) => ({
    ...use,
    order,
    worth:
      (words[term].salience * words[term].frequency ** G.freq * words[term].idf ** G.idf) /
      (use.token.text.length + 1) ** G.cost,
  }));
  candidates.sort((a, b) => b.worth - a.worth);
  for (const c of candidates.slice(0, 15)) {
    if (
      analyser
        .entities(article.sentences[c.sentence].tokens)
        .some(({ type, start, end }) => type === 'PER' && start <= c.place && c.place < end - 1)
    )
      c.worth *= G.given;
  }
  let room = GIST_BYTES + 1;
  return candidates
    .sort((a, b) => b.worth - a.worth)
    .slice(0, 20)
    .filter(({ token }) => {
      const cost = byteLength(token.text) + 1;
      if (cost > room) return false;
      room -= cost;
      return true;
    })
    .sort((a, b) => a.order - b.order)
    .map(({ token }) => token.text)
    .join(' ');
}
