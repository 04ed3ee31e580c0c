// The parser's tree, reshaped so that trimming it gives more good headlines.
import type { Entity, Token, Tree } from '../../language/article';
import { setOf } from '../../markdown/text';
import { reworded } from '../style/words';
import { DAYS, isName, isNoun, subtreeBounds } from './syntax';

interface Repairable extends Tree {
  tokens: Token[];
  heads: number[];
  labels: string[];
}

const LOCATING = setOf('in at near');
const ENTERING = setOf('into on');

/** spaCy hangs "and" and the commas of a list on the item before; here they come and go with the item after. */
function attachSeparators({ tokens, heads, labels }: Repairable): void {
  const { first } = subtreeBounds(heads);
  labels.forEach((label, item) => {
    if (label !== 'conj') return;
    for (let at = first[item] - 1; at > heads[item]; at--) {
      const isComma = tokens[at].text === ',';
      if (first[at] !== at || !(isComma || labels[at] === 'cc')) break;
      heads[at] = item;
      labels[at] = isComma ? 'comma' : 'cc';
    }
  });
}

/** In "the harbour master Ann Lee" the name becomes the head, so that it can stay when the role goes. */
function promoteNames({ tokens, heads, labels }: Repairable): void {
  labels.forEach((label, name) => {
    const role = heads[name];
    if (label !== 'appos' || role > name || !isName(tokens[name]) || tokens[role].tag !== 'NN') return;
    if (!tokens.slice(role + 1, name).every(isName)) return;
    heads.forEach((head, at) => {
      if (head === role && (at > role || /^(?:cc|comma)$/.test(labels[at]))) heads[at] = name;
    });
    [heads[name], labels[name]] = [heads[role], labels[role]];
    [heads[role], labels[role]] = [name, 'nmod'];
  });
}

/** "former deputy mayor Ann Lee" may lose her whole title or its first words, but is no "former deputy Ann Lee". */
function gatherTitles({ tokens, heads, labels }: Repairable, named: readonly Entity[]): void {
  for (const { type, start, end } of named) {
    const [role, name] = [start - 1, end - 1];
    if (type !== 'PER' || heads[role] !== name || !isNoun(tokens[role]) || labels[role] === 'poss') continue;
    for (let at = 0; at < role; at++) {
      if (heads[at] === name && /^(?:compound|nmod|amod|det|poss)$/.test(labels[at])) heads[at] = role;
    }
  }
}

/** What is "in a shed at Holm Airport" is "at Holm Airport" too, so the place may stay when the shed goes. */
function raisePlaces({ tokens, heads, labels }: Repairable, named: readonly Entity[]): void {
  const locates = (at: number): boolean => labels[at] === 'prep' && LOCATING.has(tokens[at].lower);
  const contains = (at: number): boolean => locates(at) || (labels[at] === 'prep' && ENTERING.has(tokens[at].lower));
  for (let inner = tokens.length - 1; inner > 0; inner--) {
    if (!locates(inner) || !named.some(({ type, start }) => type !== 'PER' && start > inner && start <= inner + 2))
      continue;
    let outer = heads[inner];
    while (/^(?:pobj|prep)$/.test(labels[outer]) && !contains(outer)) outer = heads[outer];
    const { last } = subtreeBounds(heads);
    if (contains(outer) && last[outer] === last[inner] && heads[outer] < outer) heads[inner] = heads[outer];
  }
}

function mendCommonMistakes({ tokens, heads, labels }: Repairable): void {
  const hasSubject = (verb: number): boolean =>
    heads.some((head, at) => head === verb && /^(?:nsubj|csubj|expl)/.test(labels[at]));
  const { first } = subtreeBounds(heads);
  const isSetOff = (at: number): boolean => first[at] > heads[at] + 2 && tokens[first[at] - 1].text === ',';
  tokens.forEach((token, at) => {
    const head = tokens[heads[at]] as Token | undefined;
    // The "yesterday" of "died yesterday" is no argument.
    if (DAYS.has(token.lower) && /^(?:dobj|nsubj)/.test(labels[at]) && head?.lemma !== 'be') labels[at] = 'npadvmod';
    // A second object, or one after a comma, only describes what came before.
    const isSecond =
      labels[at] === 'dobj' &&
      heads.some((other, before) => before < at && other === heads[at] && labels[before] === 'dobj');
    if (isSecond || (labels[at] === 'dobj' && isSetOff(at))) labels[at] = 'appos';
    // A noun has no particle: the "off" of "a fire off the coast" is a preposition.
    if (labels[at] === 'prt' && head && isNoun(head)) {
      const object = heads.findIndex((above, other) => above === heads[at] && first[other] === at + 1);
      labels[at] = 'prep';
      if (object > 0) [heads[object], labels[object]] = [at, 'pobj'];
    }
    // The first of two subjects, as in "shipping giant Acme", is the role of the second.
    const name = labels[at] === 'nsubj' && token.tag === 'NN' ? labels.indexOf('nsubj', at + 1) : -1;
    if (name > 0 && heads[name] === heads[at] && tokens.slice(at + 1, name + 1).every(isName))
      [heads[at], labels[at]] = [name, 'nmod'];
    // In "Tideway ships with maps", what has a subject is a verb.
    if (!head && token.tag === 'NNS' && isNoun(tokens[at - 1] ?? token) && hasSubject(at))
      tokens[at] = reworded(token, token.text, 'VBZ');
    // "Mending nets became easier".
    if (
      at === 0 &&
      token.tag === 'VBG' &&
      labels[at] === 'advcl' &&
      /^VB[DZ]/.test(head!.tag) &&
      !hasSubject(heads[at])
    )
      labels[at] = 'csubj';
  });
}

export function repaired(
  tokens: readonly Token[],
  { heads, labels, confidence }: Tree,
  named: readonly Entity[],
): Tree & { tokens: readonly Token[] } {
  const tree = { tokens: [...tokens], heads: [...heads], labels: [...labels], confidence };
  attachSeparators(tree);
  promoteNames(tree);
  gatherTitles(tree, named);
  raisePlaces(tree, named);
  mendCommonMistakes(tree);
  return tree;
}
