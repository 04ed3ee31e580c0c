import type { Entity, Token, Tree } from '../../language/article';
import { setOf } from '../../markdown/text';

/** A dependency tree with what trimming it needs to look up. */
export interface Syntax extends Tree {
  tokens: readonly Token[];
  root: number;
  children: number[][];
  /** The first and last token of each token's subtree. */
  first: number[];
  last: number[];
  /** The entity that each token is part of. */
  entities: (Entity | undefined)[];
}

export const DAYS = setOf('today yesterday tomorrow tonight monday tuesday wednesday thursday friday saturday sunday');

export const VERSION = /^v?\d+(?:\.[\dx]+)+/i;

export function subtreeBounds(heads: readonly number[]): { first: number[]; last: number[] } {
  const first = heads.map((_, token) => token);
  const last = [...first];
  for (let token = 0; token < heads.length; token++) {
    for (let above = heads[token]; above >= 0; above = heads[above]) {
      if (token < first[above]) first[above] = token;
      if (token > last[above]) last[above] = token;
    }
  }
  return { first, last };
}

export function syntaxOf(
  { tokens, heads, labels, confidence }: Tree & Pick<Syntax, 'tokens'>,
  named: readonly Entity[],
): Syntax {
  const children = tokens.map((): number[] => []);
  heads.forEach((head, token) => head >= 0 && children[head].push(token));
  const entities = tokens.map((): Entity | undefined => undefined);
  for (const entity of named) entities.fill(entity, entity.start, entity.end);
  return { tokens, heads, labels, confidence, root: heads.indexOf(-1), children, entities, ...subtreeBounds(heads) };
}

/** The first dependent of `head` with one of the labels, or -1. */
export function childOf(syntax: Syntax, head: number, ...labels: string[]): number {
  for (const child of syntax.children[head]) if (labels.includes(syntax.labels[child])) return child;
  return -1;
}

export const subjectOf = (syntax: Syntax, verb: number): number =>
  childOf(syntax, verb, 'nsubj', 'nsubjpass', 'csubj', 'csubjpass', 'expl');

export const auxiliariesOf = (syntax: Syntax, verb: number): number[] =>
  syntax.children[verb].filter((child) => syntax.labels[child].startsWith('aux'));

export function someInSubtree(syntax: Syntax, top: number, test: (token: Token) => boolean): boolean {
  for (let at = syntax.first[top]; at <= syntax.last[top]; at++) if (test(syntax.tokens[at])) return true;
  return false;
}

/** The nearest word above `token` that is not a preposition or an earlier item of its list, or -1. */
export function governorOf({ heads, labels }: Syntax, token: number): number {
  let at = token;
  while (labels[at] === 'conj' || labels[at] === 'appos') at = heads[at];
  at = heads[at];
  while (at >= 0 && (labels[at] === 'prep' || labels[at] === 'agent')) at = heads[at];
  return at;
}

export const isNoun = ({ tag }: Token): boolean => tag.startsWith('NN');
export const isName = ({ tag }: Token): boolean => tag.startsWith('NNP');
export const isVerb = ({ tag }: Token): boolean => tag.startsWith('VB');
