import type { Article, Token } from '../../language/article';
import { isContentWord, isWord, variantOf } from '../../language/words';
import { setOf } from '../../markdown/text';
import { inSteps, type Steps } from '../../steps';
import { added } from '../style/words';
import { DAYS, isName, isNoun, isVerb } from './syntax';

/** One way in which the article joins a topic to what comes before it, as "in the" does in "in the kernel". */
export interface Placing {
  words: Token[];
  count: number;
  /** The stems of the words that it joined the topic to. */
  governors: string[];
}

/** A name or noun compound that the article is about. */
export interface Topic {
  words: Token[];
  isName: boolean;
  /** Of all its words. */
  salience: number;
  count: number;
  /** The determiner that it mostly has, if any. */
  determiner: Token[];
  /** Commonest first. */
  placings: Placing[];
}

interface Mention {
  tokens: readonly Token[];
  from: number;
  /** It is a whole noun phrase, and not the "Rust" of "a Rust compiler". */
  isWhole: boolean;
}

interface Mentions {
  words: readonly Token[];
  salience: number;
  all: Mention[];
}

const PLACING = setOf('in with for on at of from to about into');
const DETERMINERS = setOf('the a an my our your');
const MIN_SALIENCE = 0.15;
const MIN_MODIFIER_SALIENCE = 0.12;
const [MAX_TOPICS, MAX_WORDS, MAX_GOVERNORS] = [8, 4, 24];

const isNamePart = (token: Token | undefined): boolean =>
  token !== undefined && (isName(token) || token.inCode) && isWord(token);
const isNounPart = (token: Token | undefined): boolean =>
  token !== undefined && isNoun(token) && isWord(token) && !DAYS.has(token.lower);
const textOf = (words: readonly Token[]): string => words.map(({ lower }) => lower).join(' ');
const detached = (token: Token): Token => variantOf(token, { start: -1, end: -1, spaceBefore: true });

function* findMentions({ sentences }: Article, salienceOf: (stem: string) => number): Steps<Mentions[]> {
  const found = new Map<string, Mentions>();
  const note = (tokens: readonly Token[], from: number, to: number, isWhole: boolean): void => {
    let salience = 0;
    for (let at = from; at < to; at++) salience += salienceOf(tokens[at].stem);
    if (salience < MIN_SALIENCE * Math.sqrt(to - from) || to - from > MAX_WORDS) return;
    const words = tokens.slice(from, to);
    const text = textOf(words);
    const mentions = found.get(text) ?? { words, salience, all: [] };
    found.set(text, mentions);
    mentions.all.push({ tokens, from, isWhole });
    if (from > 0) mentions.words = words;
  };
  yield* inSteps(sentences, ({ tokens, block }) => {
    if (block.kind === 'heading') return;
    for (let from = 0, to = 1; from < tokens.length; from = to++) {
      const isModifier =
        tokens[from].tag === 'JJ' && isNounPart(tokens[to]) && salienceOf(tokens[from].stem) >= MIN_MODIFIER_SALIENCE;
      if (!isNounPart(tokens[from]) && !isModifier) continue;
      let nameEnd = isNamePart(tokens[from]) ? to : from;
      for (; isNounPart(tokens[to]) || (tokens[to]?.tag === 'CD' && nameEnd === to); to++) {
        if (nameEnd === to && (isNamePart(tokens[to]) || tokens[to].tag === 'CD')) nameEnd++;
      }
      note(tokens, from, to, tokens[to]?.tag !== 'POS');
      if (nameEnd > from && nameEnd < to) note(tokens, from, nameEnd, false);
    }
  });
  return [...found.values()];
}

/** The words before a mention, adjectives aside. Using a tool places things "with" it. */
function leadOf({ tokens, from }: Mention): { preposition?: string; determiner: Token[]; governors: string[] } {
  let at = from - 1;
  while (tokens[at]?.tag === 'JJ') at--;
  const determiner = DETERMINERS.has(tokens[at]?.lower) ? [tokens[at--]] : [];
  const before = tokens[at] as Token | undefined;
  const isUse = before?.lemma === 'use' && isVerb(before);
  if (!before || (!isUse && !PLACING.has(before.lower))) return { determiner, governors: [] };
  const earlier = tokens.slice(Math.max(0, at - 6), at).filter(isContentWord);
  const governors = [earlier.at(-1), earlier.findLast(isVerb)].flatMap((token) => token?.stem ?? []);
  return { preposition: isUse ? 'with' : before.lower, determiner, governors };
}

function topicOf({ words, salience, all }: Mentions): Topic {
  const leads = all.filter(({ isWhole }) => isWhole).map(leadOf);
  const uses = new Map<string, number>();
  for (const { determiner } of leads) uses.set(textOf(determiner), (uses.get(textOf(determiner)) ?? 0) + 1);
  const mostUses = Math.max(...uses.values());
  const placings = new Map<string, Placing>();
  for (const { preposition, determiner, governors } of leads) {
    if (!preposition) continue;
    const placing = placings.get(preposition) ?? {
      words: [...added(`${preposition}/IN`), ...determiner.map(detached)],
      count: 0,
      governors: [],
    };
    placings.set(preposition, placing);
    placing.count++;
    if (placing.governors.length < MAX_GOVERNORS) placing.governors.push(...governors);
  }
  const usual = leads.find(({ determiner }) => uses.get(textOf(determiner)) === mostUses);
  return {
    words: words.map(detached),
    isName: words.every((word) => isNamePart(word) || word.tag === 'CD'),
    salience,
    count: all.length,
    determiner: usual?.determiner.map(detached) ?? [],
    placings: [...placings.values()].sort((a, b) => b.count - a.count),
  };
}

/** The weightiest first. Only two may share a word, such as "kernel" and "Linux kernel". */
export function* topicsOf(article: Article, salienceOf: (stem: string) => number): Steps<Topic[]> {
  const weight = ({ salience, all, words }: Mentions): number =>
    (salience / Math.sqrt(words.length)) * Math.log(1 + all.length * words.length);
  const chosen: Mentions[] = [];
  for (const mentions of (yield* findMentions(article, salienceOf)).sort((a, b) => weight(b) - weight(a))) {
    const alike = chosen.filter(({ words }) =>
      words.some(({ stem }) => mentions.words.some((word) => word.stem === stem)),
    );
    if (alike.length < 2 && chosen.push(mentions) === MAX_TOPICS) break;
  }
  return chosen.map(topicOf);
}
