import type { Article, Token } from '../../language/article';
import { isWord } from '../../language/words';
import { setOf } from '../../markdown/text';
import { isName, isNoun } from './syntax';

/** A name that the whole article is about. */
export interface TopicName {
  name: Token[];
  salience: number;
  /** The preposition that most often places things in it, as in "in Rust", and how often. */
  preposition: string;
  evidence: number;
}

const PLACING = setOf('in with for on at');
const MIN_SALIENCE = 0.3;
const MAX_NAMES = 2;

export function topicNames({ sentences }: Article, salienceOf: (stem: string) => number): TopicName[] {
  const found = new Map<string, { name: Token[]; salience: number; count: number; prepositions: string[] }>();
  const isNamePart = (token: Token | undefined): boolean =>
    token !== undefined && (isName(token) || token.inCode) && isWord(token);
  for (const { tokens, block } of sentences) {
    if (block.kind === 'heading') continue;
    for (let from = 0, to = 1; from < tokens.length; from = to++) {
      if (!isNamePart(tokens[from])) continue;
      while (isNamePart(tokens[to]) || (tokens[to]?.tag === 'CD' && to === from + 1)) to++;
      const name = tokens.slice(from, to);
      const salience = name.reduce((sum, { stem }) => sum + salienceOf(stem), 0) / name.length;
      if (salience < MIN_SALIENCE) continue;
      const key = name.map(({ lower }) => lower).join(' ');
      const entry = found.get(key) ?? {
        name: name.map((token) => ({ ...token, start: -1, end: -1 })),
        salience,
        count: 0,
        prepositions: [],
      };
      found.set(key, entry);
      entry.count++;
      const endsPhrase = !tokens[to] || !(isNoun(tokens[to]) || tokens[to].tag === 'POS');
      if (endsPhrase && PLACING.has(tokens[from - 1]?.lower)) entry.prepositions.push(tokens[from - 1].lower);
    }
  }
  const weight = (entry: { name: Token[]; salience: number; count: number }): number =>
    entry.salience * Math.log(1 + entry.count * entry.name.length ** 2);
  return [...found.values()]
    .filter(({ count }) => count > 1)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MAX_NAMES)
    .map(({ name, salience, prepositions }) => {
      const counts = [...PLACING].map((preposition) => ({
        preposition,
        evidence: prepositions.filter((each) => each === preposition).length,
      }));
      return {
        name: name.with(0, { ...name[0], spaceBefore: true }),
        salience,
        ...counts.sort((a, b) => b.evidence - a.evidence)[0],
      };
    });
}
