import type { Article, Token } from '../../language/article';
import { isWord, variantOf } from '../../language/words';
import { setOf } from '../../markdown/text';
import { inSteps, type Steps } from '../../steps';
import { isName, isNoun } from './syntax';

/** A name or noun compound that the whole article is about. */
export interface Topic {
  words: Token[];
  isName: boolean;
  salience: number;
  /** The words that most often place things in it, as "in" does in "in Rust", and how often they do. */
  placing: Token[];
  evidence: number;
}

interface Mentions {
  words: readonly Token[];
  salience: number;
  count: number;
  placings: (readonly Token[])[];
}

const PLACING = setOf('in with for on at using');
const MIN_SALIENCE = 0.25;
const [MAX_NAMES, MAX_COMPOUNDS] = [2, 1];

const isNamePart = (token: Token | undefined): boolean =>
  token !== undefined && (isName(token) || token.inCode) && isWord(token);
const isNounPart = (token: Token | undefined): boolean => token !== undefined && isNoun(token) && isWord(token);
const textOf = (words: readonly Token[]): string => words.map(({ lower }) => lower).join(' ');
const detached = (token: Token): Token => variantOf(token, { start: -1, end: -1, spaceBefore: true });

function* findMentions({ sentences }: Article, salienceOf: (stem: string) => number): Steps<Mentions[]> {
  const found = new Map<string, Mentions>();
  yield* inSteps(sentences, ({ tokens, block }) => {
    if (block.kind === 'heading') return;
    for (let from = 0, to = 1; from < tokens.length; from = to++) {
      const isPart = isNamePart(tokens[from]) ? isNamePart : isNounPart;
      const isModifier =
        tokens[from].tag === 'JJ' && salienceOf(tokens[from].stem) >= MIN_SALIENCE && isNounPart(tokens[to]);
      if (!isPart(tokens[from]) && !isModifier) continue;
      while (isPart(tokens[to]) || (isPart === isNamePart && tokens[to]?.tag === 'CD' && to === from + 1)) to++;
      let salience = 0;
      for (let at = from; at < to; at++) salience += salienceOf(tokens[at].stem) / (to - from);
      if (salience < MIN_SALIENCE) continue;
      const words = tokens.slice(from, to);
      const mentions = found.get(textOf(words)) ?? { words, salience, count: 0, placings: [] };
      found.set(textOf(words), mentions);
      mentions.count++;
      if (from > 0) mentions.words = words;
      const opener = tokens[from - 1]?.lower === 'the' ? from - 2 : from - 1;
      const endsPhrase = !isNounPart(tokens[to]) && tokens[to]?.tag !== 'POS';
      if (endsPhrase && opener > 0 && PLACING.has(tokens[opener].lower))
        mentions.placings.push(tokens.slice(opener, from));
    }
  });
  return [...found.values()];
}

function topicOf({ words, salience, placings }: Mentions): Topic {
  const counts = new Map<string, number>();
  for (const placing of placings) counts.set(textOf(placing), (counts.get(textOf(placing)) ?? 0) + 1);
  const evidence = Math.max(0, ...counts.values());
  const placing = placings.find((each) => counts.get(textOf(each)) === evidence) ?? [];
  return {
    words: words.map(detached),
    isName: isNamePart(words[0]),
    salience,
    placing: placing.map(detached),
    evidence,
  };
}

/** Names first, and the weightiest of each kind first. */
export function* topicsOf(article: Article, salienceOf: (stem: string) => number): Steps<Topic[]> {
  const weight = ({ salience, count, words }: Mentions): number => salience * Math.log(1 + count * words.length ** 2);
  const recurring = (yield* findMentions(article, salienceOf))
    .filter(({ count }) => count > 1)
    .sort((a, b) => weight(b) - weight(a));
  const names = recurring.filter(({ words }) => isNamePart(words[0]));
  const compounds = recurring.filter(
    ({ words }) => !isNamePart(words[0]) && (words.length > 1 || words[0].tag === 'NNS'),
  );
  return [...names.slice(0, MAX_NAMES), ...compounds.slice(0, MAX_COMPOUNDS)].map(topicOf);
}
