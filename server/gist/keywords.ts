import { stemmer } from 'stemmer';
import type { Keyword } from '../analysis';
import type { Article, Token } from '../language/article';
import type { Chain } from './chains';
import type { WordSalience } from './gist';
import { collectPhrases, type Phrase } from './phrases';
import { isName, type Terms } from './terms';
import type { WordNet } from './wordnet';

/** What a site's other articles say about its keywords. */
export interface Site {
  documentCount: number;
  documentFrequency(stem: string): number;
  tags: readonly string[];
}

/** An article with what is known of each of its terms. */
export interface WeighedArticle extends Terms {
  article: Article;
  words: readonly WordSalience[];
  chains: readonly (Chain | undefined)[];
}

export const T = {
  sal: 0.5,
  idf: 0.5,
  len: 0.3,
  uses: 0.3,
  whole: 0.3,
  single: 0.7,
  weak: 0.2,
  overlap: 0.8,
  adj: 0.7,
  name: 1,
};
const MAX_RELATED = 5;
const SITE_TAG_BOOST = 1.5;
/** Fewer articles than this say little about what is usual on a site. */
const SITE_PRIOR_ARTICLES = 3;

const textOf = (tokens: readonly Token[]): string => tokens.map((token) => token.text).join(' ');
const tagKey = (stems: readonly string[]): string => stems.join('').replace(/[-_]/g, '');

/** The commonest spelling, by the uses whose capitals are the words' own. */
function spell({ uses }: Phrase): string {
  const votes = new Map<string, number>();
  for (const { tokens, naturalCase } of uses) {
    const text = textOf(tokens);
    votes.set(text, (votes.get(text) ?? 0) + (naturalCase ? 1 : 0.01));
  }
  return [...votes].reduce((best, vote) => (vote[1] > best[1] ? vote : best))[0];
}

function strengthOf(phrase: Phrase, weights: readonly number[]): number {
  const { terms, uses, wholeUses } = phrase;
  let sum = 0;
  let weakest = Infinity;
  for (const term of terms) {
    sum += weights[term];
    weakest = Math.min(weakest, weights[term]);
  }
  const { tokens } = uses[0];
  return (
    (sum / terms.length ** T.len) *
    ((weakest * terms.length) / sum) ** T.weak *
    uses.length ** T.uses *
    (wholeUses / uses.length) ** T.whole *
    (terms.length === 1 ? T.single : 1) *
    (uses.length === 1 && !tokens[0].tag.startsWith('NN') ? T.adj : 1) *
    (tokens.every(isName) ? T.name : 1)
  );
}

function relatedWords({ terms }: Phrase, { chains }: WeighedArticle): string[] {
  const members = chains[terms[terms.length - 1]]?.members ?? [];
  return members
    .filter((member) => !member.terms.every((term) => terms.includes(term)))
    .sort((a, b) => b.repetitions - a.repetitions)
    .slice(0, MAX_RELATED)
    .map((member) => textOf(member.tokens));
}

export function rankKeywords(weighed: WeighedArticle, wordNet: WordNet, count: number, site?: Site): Keyword[] {
  const { stems, words } = weighed;
  const weights = words.map(({ salience, idf }, term) => {
    const usual = site ? site.documentFrequency(stems[term]) / (site.documentCount + SITE_PRIOR_ARTICLES) : 0;
    return salience ** T.sal * (idf / 8) ** T.idf * (1 - usual ** 2);
  });
  const siteTags = new Set(
    site?.tags.map((tag) =>
      tagKey(
        tag
          .toLowerCase()
          .split(/[\s_-]+/)
          .map(stemmer),
      ),
    ),
  );
  const candidates = collectPhrases(weighed.article, weighed, wordNet)
    .filter(({ wholeUses }) => wholeUses > 0)
    .map((phrase) => {
      const isTag = siteTags.size > 0 && siteTags.has(tagKey(phrase.terms.map((term) => stems[term])));
      return { phrase, strength: strengthOf(phrase, weights) * (isTag ? SITE_TAG_BOOST : 1) };
    });
  const keywords: Keyword[] = [];
  while (keywords.length < count && candidates.length > 0) {
    const { phrase, strength } = candidates.reduce((best, other) => (other.strength > best.strength ? other : best));
    if (!(strength > 0)) break;
    keywords.push({
      text: spell(phrase),
      score: Math.round(100 * (1 - Math.exp(-1.5 * strength))),
      related: relatedWords(phrase, weighed),
    });
    for (const other of candidates) {
      let shared = 0;
      for (const term of other.phrase.terms) shared += +phrase.terms.includes(term);
      if (shared >= Math.min(phrase.terms.length, other.phrase.terms.length)) other.strength = 0;
      else if (shared > 0) other.strength *= T.overlap ** shared;
    }
  }
  return keywords;
}
