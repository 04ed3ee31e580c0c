import { stemmer } from 'stemmer';
import type { Keyword } from '../analysis';
import type { Analyser, Token } from '../language/article';
import type { Phrase, Use } from './phrases';
import { isName, isNoun } from './terms';
import type { WeighedArticle } from './weighed';

/** What a site's other articles say about its keywords. */
export interface Site {
  documentCount: number;
  documentFrequency(stem: string): number;
  tags: readonly string[];
}

// Chosen on DUC 2003, against the noun phrases of its summaries, and by reading the keywords of dev posts.
const POWER = { salience: 0.55, idf: 0.4, length: -0.3, evenness: 0.2, uses: 0.3, wholeness: 0.3 };
const FACTOR = { oneWord: 0.6, oneWordName: 0.75, oneOffModifier: 0.8, oneOffExtraWord: 0.6, siteTag: 1.5 };
/** The strength that scores 50. */
const HALF_SCORE_STRENGTH = 0.35;
const MAX_KEYWORDS_PER_WORD = 3;
const RAREST_IDF = 8;
const MAX_RELATED = 5;
/** Fewer articles than this say little about what is usual on a site. */
const SITE_PRIOR_ARTICLES = 3;
/** A phrase of these alone is about the writing, or about nothing. */
const VAGUE_NOUNS = new Set(
  'blog post article thing way lot bit kind sort dozen example part time day week month year percent'.split(' '),
);

/** "C" and "R" are topics; "x", "42" and "1st" are not. */
const SCRAP = /^(?:\p{Ll}|[\d\p{P}]+(?:st|nd|rd|th)?)$/u;

const isVague = (token: Token): boolean => SCRAP.test(token.text) || (!isName(token) && VAGUE_NOUNS.has(token.lemma));
const textOf = (tokens: readonly Token[]): string => tokens.map((token) => token.text).join(' ');
/** The same for "data sets", "data-set" and "dataset". */
const keyOf = (text: string): string => stemmer(text.toLowerCase().replace(/[\s_-]+/g, ''));

/** Most phrases are one word used once, and `**` is slow even then. */
const power = (base: number, exponent: number): number => (base === 1 ? 1 : base ** exponent);

function termWeights({ stems, words }: WeighedArticle, site?: Site): number[] {
  return words.map(({ salience, idf }, term) => {
    const usual = site ? site.documentFrequency(stems[term]) / (site.documentCount + SITE_PRIOR_ARTICLES) : 0;
    return salience ** POWER.salience * (idf / RAREST_IDF) ** POWER.idf * (1 - usual ** 2);
  });
}

function strengthOf({ terms, uses, wholeUses }: Phrase, weights: readonly number[]): number {
  let sum = 0;
  let weakest = Infinity;
  for (const term of terms) {
    sum += weights[term];
    weakest = Math.min(weakest, weights[term]);
  }
  if (sum === 0) return 0;
  const { tokens } = uses[0];
  const isOneName = tokens.every((token) => isName(token) || token.text === 'of');
  const isOneOff = uses.length === 1 && !isOneName;
  // Used once, "Node.js developers" and "crucial privacy" are less the topic than one of their words is.
  const hasLooseModifier = terms.length > 1 && (isName(tokens[0]) || !isNoun(tokens[0]));
  return (
    sum *
    power(terms.length, POWER.length) *
    power((weakest * terms.length) / sum, POWER.evenness) *
    power(uses.length, POWER.uses) *
    power(wholeUses / uses.length, POWER.wholeness) *
    (terms.length > 1 ? 1 : isOneName ? FACTOR.oneWordName : FACTOR.oneWord) *
    (isOneOff && hasLooseModifier ? FACTOR.oneOffModifier : 1) *
    (isOneOff && terms.length > 2 ? FACTOR.oneOffExtraWord ** (terms.length - 2) : 1)
  );
}

/** "President Bill Clinton" is the keyword "Bill Clinton". */
function withoutHonorific({ tokens, sentence, start }: Use, analyser: Analyser): readonly Token[] {
  if (tokens.length < 3 || !isName(tokens[tokens.length - 1])) return tokens;
  const end = start + tokens.length;
  const person = analyser.entities(sentence.tokens).find((entity) => entity.type === 'PER' && entity.end === end);
  return person && person.start > start && end - person.start > 1 ? tokens.slice(person.start - start) : tokens;
}

/** The use with the commonest spelling. Capitals say little at the start of a sentence and in a heading. */
function typicalUse({ uses }: Phrase): Use {
  const spellings = new Map<string, { use: Use; votes: number }>();
  for (const use of uses) {
    const text = textOf(use.tokens);
    const spelling = spellings.get(text) ?? { use, votes: 0 };
    spelling.votes += use.start > 0 && use.sentence.block.kind !== 'heading' ? 1 : 1 / (uses.length + 1);
    spellings.set(text, spelling);
  }
  return [...spellings.values()].reduce((best, other) => (other.votes > best.votes ? other : best)).use;
}

function relatedWords({ terms }: Phrase, { chains }: WeighedArticle): string[] {
  const members = chains[terms[terms.length - 1]]?.members ?? [];
  return members
    .filter((member) => !member.terms.every((term) => terms.includes(term)))
    .sort((a, b) => b.repetitions - a.repetitions)
    .slice(0, MAX_RELATED)
    .map((member) => textOf(member.tokens));
}

const holds = (outer: readonly number[], inner: readonly number[]): boolean =>
  inner.every((term) => outer.includes(term));

function* rankKeywords(weighed: WeighedArticle, site?: Site): Generator<Keyword, void> {
  const weights = termWeights(weighed, site);
  const siteTags = new Set(site?.tags.map(keyOf));
  const isSiteTag = ({ uses }: Phrase): boolean => siteTags.size > 0 && siteTags.has(keyOf(textOf(uses[0].tokens)));
  const candidates = weighed.phrases
    .map((phrase) => ({ phrase, strength: strengthOf(phrase, weights) * (isSiteTag(phrase) ? FACTOR.siteTag : 1) }))
    .sort((a, b) => b.strength - a.strength);

  const keys = new Set<string>();
  const chosenWith = new Map<number, number[][]>();
  for (const { phrase, strength } of candidates) {
    const tokens = withoutHonorific(typicalUse(phrase), weighed.analyser);
    const terms = phrase.terms.slice(-tokens.length);
    const text = textOf(tokens);
    const repeats = terms.some((term) => {
      const others = chosenWith.get(term) ?? [];
      return (
        others.length >= MAX_KEYWORDS_PER_WORD || others.some((other) => holds(other, terms) || holds(terms, other))
      );
    });
    if (repeats || keys.has(keyOf(text)) || tokens.every(isVague)) continue;
    keys.add(keyOf(text));
    for (const term of terms) chosenWith.set(term, [...(chosenWith.get(term) ?? []), terms]);
    const score = Math.round(100 * (1 - 0.5 ** (strength / HALF_SCORE_STRENGTH)));
    yield { text, score, related: relatedWords(phrase, weighed) };
  }
}

/** Gives the best `count` keywords, and works out only those that no earlier call asked for. */
export function keywordsOf(weighed: WeighedArticle, site?: Site): (count: number) => Keyword[] {
  const ranking = rankKeywords(weighed, site);
  const keywords: Keyword[] = [];
  return (count) => {
    while (keywords.length < count) {
      const next = ranking.next();
      if (next.done) break;
      keywords.push(next.value);
    }
    return keywords.filter((_, rank) => rank < count);
  };
}
