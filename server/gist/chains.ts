// Lexical chains: Doran et al. (2004), section 2.1. Each word looks up its relatives by key, so the work is linear.
import type { Article, Token } from '../language/article';
import { inSteps, type Steps } from '../steps';
import { isName, isNoun, NO_TERM, type Terms, termsBetween } from './terms';
import { parentsOf, sensesOf, type WordNet } from './wordnet';

const STRENGTH = { repetition: 1, synonym: 0.9, kindOrPart: 0.7, partialName: 0.8, fuzzyName: 0.7 };
/** The paper gives no strength for paths of more than one link. This is the best non-zero one on DUC 2003. */
const LONGER_PATH_STRENGTH = 0.4;
const FUZZY_KEY_LENGTH = 3;
const FUZZY_SIMILARITY = 0.6;

/** A noun, a compound noun or a name, with all its repetitions. */
interface Member {
  /** At its first use. */
  tokens: readonly Token[];
  key: string;
  terms: number[];
  repetitions: number;
}

export interface Chain {
  members: Member[];
  score: number;
}

type Link = { member: Member; strength: number } | undefined;
/** Finds a member's strongest relative among those that it was given before. */
type Linker = (member: Member) => Link;

function* collectMembers(article: Article, terms: Terms, wordNet: WordNet): Steps<Record<'nouns' | 'names', Member[]>> {
  const nouns = new Map<string, Member>();
  const names = new Map<string, Member>();
  yield* inSteps(article.sentences, ({ tokens }, sentence) => {
    const base = terms.sentenceStarts[sentence];
    const isTermAt = (i: number): boolean => i >= 0 && terms.termAt[base + i] !== NO_TERM;
    // Backwards, since a compound ends in its head.
    for (let last = tokens.length - 1; last >= 0; last--) {
      if (!isTermAt(last) || !isNoun(tokens[last])) continue;
      const named = isName(tokens[last]);
      let first = last;
      let key = named ? tokens[last].lower : tokens[last].lemma;
      if (named) {
        while (isTermAt(first - 1) && isName(tokens[first - 1])) key = `${tokens[--first].lower}_${key}`;
      } else if (isTermAt(last - 1) && sensesOf(wordNet, `${tokens[last - 1].lower}_${key}`).length > 0) {
        key = `${tokens[--first].lower}_${key}`;
      }
      const members = named ? names : nouns;
      const known = members.get(key);
      if (known) known.repetitions++;
      else {
        const own = termsBetween(terms, base + first, base + last + 1);
        members.set(key, { tokens: tokens.slice(first, last + 1), key, terms: own, repetitions: 1 });
      }
      last = first;
    }
  });
  return { nouns: [...nouns.values()], names: [...names.values()] };
}

function findLink<Key>(index: Map<Key, Member>, keys: readonly Key[], strength: number): Link {
  for (const key of keys) {
    const member = index.get(key);
    if (member) return { member, strength };
  }
  return undefined;
}

function register<Key>(index: Map<Key, Member>, keys: readonly Key[], member: Member): void {
  for (const key of keys) index.set(key, member);
}

function nounLinker(wordNet: WordNet, longerPathStrength: number): Linker {
  const [bySense, byParent, byGrandparent] = [0, 1, 2].map(() => new Map<number, Member>());
  return (member) => {
    const senses = sensesOf(wordNet, member.key);
    const parents = parentsOf(wordNet, senses);
    const grandparents = parentsOf(wordNet, parents);
    const link =
      findLink(bySense, senses, STRENGTH.synonym) ??
      findLink(bySense, parents, STRENGTH.kindOrPart) ??
      findLink(byParent, senses, STRENGTH.kindOrPart) ??
      findLink(byParent, parents, longerPathStrength) ??
      findLink(bySense, grandparents, longerPathStrength) ??
      findLink(byGrandparent, senses, longerPathStrength);
    register(bySense, senses, member);
    register(byParent, parents, member);
    register(byGrandparent, grandparents, member);
    return link;
  };
}

/** The share of the longer word's letter pairs that the shorter one has too. */
function similarity(first: string, second: string): number {
  const [shorter, longer] = first.length < second.length ? [first, second] : [second, first];
  let shared = 0;
  for (let i = 1; i < longer.length; i++) if (shorter.includes(longer.slice(i - 1, i + 1))) shared++;
  return shared / (longer.length - 1);
}

/** Partial: one name holds the other's last word ("George Bush", "President Bush"). Fuzzy: "Korea", "Koreans". */
function nameLinker(): Linker {
  const [byWord, byLastWord, byOpening] = [0, 1, 2].map(() => new Map<string, Member>());
  const lastWord = ({ tokens }: Member): string => tokens[tokens.length - 1].lower;
  return (member) => {
    const words = member.tokens.map((token) => token.lower);
    const last = lastWord(member);
    const opening = [last.slice(0, FUZZY_KEY_LENGTH)];
    const alike = findLink(byOpening, opening, STRENGTH.fuzzyName);
    const link =
      findLink(byWord, [last], STRENGTH.partialName) ??
      findLink(byLastWord, words, STRENGTH.partialName) ??
      (alike && similarity(last, lastWord(alike.member)) >= FUZZY_SIMILARITY ? alike : undefined);
    register(byWord, words, member);
    register(byLastWord, [last], member);
    register(byOpening, opening, member);
    return link;
  };
}

/** Score(chain) is the sum of (reps_i + reps_j) * rel(i, j) over its links; a repeated word links to itself. */
function* chainMembers(members: readonly Member[], findRelative: Linker): Steps<Chain[]> {
  const chains: Chain[] = [];
  const chainOf = new Map<Member, Chain>();
  yield* inSteps(members, (member) => {
    const link = findRelative(member);
    const chain = (link && chainOf.get(link.member)) ?? { members: [], score: 0 };
    if (link) chain.score += (member.repetitions + link.member.repetitions) * link.strength;
    else chains.push(chain);
    if (member.repetitions > 1) chain.score += 2 * member.repetitions * STRENGTH.repetition;
    chain.members.push(member);
    chainOf.set(member, chain);
  });
  return chains;
}

/** For each term, the strongest chain that holds it. Nouns and names never share a chain. */
export function* chainTerms(
  article: Article,
  terms: Terms,
  wordNet: WordNet,
  longerPathStrength = LONGER_PATH_STRENGTH,
): Steps<(Chain | undefined)[]> {
  const { nouns, names } = yield* collectMembers(article, terms, wordNet);
  const chains = [
    ...(yield* chainMembers(nouns, nounLinker(wordNet, longerPathStrength))),
    ...(yield* chainMembers(names, nameLinker())),
  ];
  const strongest = new Array<Chain | undefined>(terms.stems.length).fill(undefined);
  for (const chain of chains) {
    for (const member of chain.members) {
      for (const term of member.terms) if (chain.score > (strongest[term]?.score ?? -1)) strongest[term] = chain;
    }
  }
  return strongest;
}
