// What a sub-editor does to a headline that is a little too long. Each keeps its meaning.
import type { Token } from '../../language/article';
import { variantOf } from '../../language/words';
import { setOf } from '../../markdown/text';
import type { Rewrites } from '../frames/frame';
import { qualifiesHead } from '../frames/meaning';
import type { Profile } from '../reading/profile';
import { childOf, isName, isNoun, type Syntax } from '../reading/syntax';
import { added } from '../style/words';
import type { Draft } from './drafts';

type Shortening = (syntax: Syntax, path: readonly number[], profile: Profile) => [number, readonly Token[]][];

const INSIDE_NAMES = setOf('of and for on the');
/** "at the age of 78" is "at 78". */
const TRANSPARENT = setOf('age series set total variety range collection list use process concept topic subject field');
const OVER = added('over/IN');

const dropped = (tokens: readonly number[]): [number, Token[]][] => tokens.map((token) => [token, []]);
const within = ({ first, last }: Syntax, path: readonly number[], top: number): number[] =>
  path.filter((token) => token >= first[top] && token <= last[top]);

/** "WHO" for "World Health Organization", where the article itself uses it. */
const abbreviate: Shortening = ({ tokens, entities }, path, { acronyms }) => {
  const rewrites: ReturnType<Shortening> = [];
  for (let from = 0; from < path.length; from++) {
    if (!isName(tokens[path[from]]) || entities[path[from]]?.type === 'PER') continue;
    let initials = tokens[path[from]].text[0];
    for (let to = from + 1; path[to] === path[to - 1] + 1; to++) {
      const token = tokens[path[to]];
      if (INSIDE_NAMES.has(token.text)) continue;
      if (!isName(token)) break;
      const acronym = acronyms.get((initials += token.text[0]));
      if (!acronym) continue;
      const short = variantOf(acronym, { start: tokens[path[from]].start, end: token.end });
      rewrites.push([path[from], [short]], ...dropped(path.slice(from + 1, to + 1)));
      from = to;
      break;
    }
  }
  return rewrites;
};

const skipEmptyWords: Shortening = (syntax, path) => {
  const { tokens, labels, heads, children } = syntax;
  return path.flatMap((at, place): ReturnType<Shortening> => {
    const { lower } = tokens[at];
    if (path[place + 1] !== at + 1) return [];
    if (lower === 'in' && tokens[at + 1].lower === 'order' && tokens[at + 2]?.tag === 'TO')
      return dropped([at, at + 1]);
    if (lower === 'more' && tokens[at + 1].lower === 'than' && tokens[at + 2]?.tag === 'CD')
      return [[at, OVER], ...dropped([at + 1])];
    const isEmpty = TRANSPARENT.has(lower) && tokens[at + 1].lower === 'of' && heads[at + 1] === at;
    if (!isEmpty || !/^[dp]obj$/.test(labels[at]) || !path.includes(heads[at])) return [];
    const before = children[at].filter((child) => child < at && path.includes(child));
    return before.every((child) => labels[child] === 'det' && !qualifiesHead(syntax, child))
      ? dropped([...before, at, at + 1])
      : [];
  });
};

/** "the United States Senate" is "the Senate" in an article about it. */
const dropCountries: Shortening = ({ tokens, labels }, path) =>
  path.flatMap((at, place) => {
    const isCountry = tokens[at].text === 'United' && /^(?:States|Kingdom)$/.test(tokens[at + 1]?.text);
    const modifies = /^(?:compound|nmod)$/.test(labels[at + 1]) && path[place + 2] === at + 2 && isNoun(tokens[at + 2]);
    return isCountry && modifies ? dropped([at, at + 1]) : [];
  });

/** "the mayor of Holm" becomes "the Holm mayor". */
const frontOwners: Shortening = (syntax, path) => {
  const { tokens, heads, labels, entities } = syntax;
  return path.flatMap((of): ReturnType<Shortening> => {
    const noun = of - 1;
    if (tokens[of].lower !== 'of' || heads[of] !== noun || !/^NNS?$/.test(tokens[noun].tag)) return [];
    const owner = childOf(syntax, of, 'pobj');
    if (owner < 0) return [];
    const name = within(syntax, path, owner).filter((token) => labels[token] !== 'det');
    const modifiers = within(syntax, path, noun).filter((token) => token < noun && labels[token] !== 'det');
    const isPlainName = name.every((token) => isName(tokens[token])) && entities[owner]?.type !== 'PER';
    if (!isPlainName || modifiers.some((token) => isName(tokens[token]) || tokens[token].tag === 'CD')) return [];
    const opener = modifiers.find((token) => labels[token] === 'compound') ?? noun;
    return [[opener, [...name, opener].map((token) => tokens[token])], ...dropped(within(syntax, path, of))];
  });
};

/** "harbour pilot Ann Lee resigns" becomes "harbour pilot resigns". */
const dropNames: Shortening = ({ tokens, entities, labels, first }, path) => {
  const subject = path.find((token) => labels[token].startsWith('nsubj') && entities[token]?.type === 'PER');
  if (subject === undefined) return [];
  const { start, end } = entities[subject]!;
  const role = start - 1;
  const hasRole = role >= first[subject] && path.includes(role) && tokens[role].tag === 'NN';
  return hasRole ? dropped(path.filter((token) => token >= start && token < end)) : [];
};

/** The ways to shorten the path: each kind alone, and then all together. */
export function shorteningsOf({ frame, path }: Draft, profile: Profile): Rewrites[] {
  const found = [abbreviate, skipEmptyWords, dropCountries, frontOwners, dropNames]
    .map((shorten) => shorten(frame.source.syntax, path.tokens, profile))
    .filter((rewrites) => rewrites.length > 0);
  const together = new Map(found.flat());
  const areApart = found.length > 1 && together.size === found.flat().length;
  return [...found.map((rewrites) => new Map(rewrites)), ...(areApart ? [together] : [])];
}
