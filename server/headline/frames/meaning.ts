// What keeps a headline true to its sentence. A word that negates, hedges, conditions or attributes a claim is never
// cut from it, and nothing is lifted out from under such a word.
import type { Token } from '../../language/article';
import { isFinite } from '../../language/words';
import { auxiliariesOf, childOf, isName, someInSubtree, subjectOf, type Syntax } from '../reading/syntax';
import { setOf } from '../../markdown/text';

const NEGATION = setOf(`not n't no never neither nor none nothing nobody hardly barely scarcely rarely seldom cannot`);
const HEDGE = setOf(`allegedly reportedly supposedly apparently purportedly seemingly possibly probably potentially
  presumably likely unlikely maybe perhaps almost nearly partly partially mostly temporarily tentatively falsely wrongly
  wrongfully mistakenly unsuccessfully arguably hopefully sometimes alleged suspected supposed purported presumed possible
  probable potential apparent former fake false proposed planned attempted unconfirmed so-called would-be failed
  unsuccessful hypothetical fictional unofficial`);
const CONDITION = setOf('if unless whether until provided assuming without except pending barring');
const DENIAL =
  setOf(`deny refuse fail avoid prevent stop reject dismiss refute dispute debunk disprove acquit clear doubt
  pretend cancel abandon forbid prohibit ban oppose decline unable impossible myth instead rather quit cease neglect forget`);
const UNPROVEN = setOf('accuse allege suspect claim charge indict rumour rumor allegation accusation speculate');
/** Verbs whose clause is true if they are. */
export const FACTIVE = setOf(
  'announce confirm reveal admit acknowledge know realize realise notice discover learn turn',
);
/** With "I" or "we", these put a claim in the author's own mouth. */
const OPINION = setOf('think believe feel argue say find report share conclude');
export const REPORTING = setOf('say report state tell declare');
/** What a study "finds" is reported as much as what a person says. */
const FINDING = setOf('find show indicate conclude');
/** With one of these, a clause is as true as the one that it hangs on. */
const GRANTING = setOf('because since as after although though');
const SUPPOSING = setOf('imagine suppose assume according misconception wrong false theory hypothesis quote write');
export const FIRST_PERSON = setOf('i we');

const isNegation = ({ lower }: Token): boolean => NEGATION.has(lower);
const isHedge = (token: Token): boolean => HEDGE.has(token.lower) && !isName(token);

export const isQualifier = (token: Token): boolean => isNegation(token) || isHedge(token) || CONDITION.has(token.lower);

const CONDITIONAL_PHRASE =
  /^(?:in (?:the )?event (?:of|that)|in case|in (?:theory|principle)|on (?:the )?condition|(?:in|under) (?:\S+ ){1,2}scenario)\b/;

/** "in the event of a strike" and "in theory" say "if" without the word. */
export function opensCondition(tokens: readonly Token[], at: number): boolean {
  if (!/^(?:in|on|under)$/.test(tokens[at].lower)) return false;
  return CONDITIONAL_PHRASE.test(
    tokens
      .slice(at, at + 4)
      .map(({ lower }) => lower)
      .join(' '),
  );
}

/** Anywhere in the subtree, since the parser often hangs such a phrase too low. */
function holdsCondition({ tokens, first, last }: Syntax, top: number): boolean {
  for (let at = first[top]; at <= last[top]; at++) if (opensCondition(tokens, at)) return true;
  return false;
}

/** A word that may take the claim beside it out of the author's mouth. */
export const castsDoubt = (token: Token): boolean =>
  [DENIAL, UNPROVEN, REPORTING, SUPPOSING, CONDITION].some((words) => words.has(token.lemma)) || isNegation(token);

/** Cutting this dependent would change what its head asserts. */
export function qualifiesHead(syntax: Syntax, token: number): boolean {
  const { tokens, labels } = syntax;
  if (isQualifier(tokens[token]) || tokens[token].lower === 'according') return true;
  if (/^(?:prep|advcl)$/.test(labels[token]) && holdsCondition(syntax, token)) return true;
  switch (labels[token]) {
    case 'advmod':
    case 'det':
    case 'amod':
      return (
        someInSubtree(syntax, token, isNegation) ||
        (labels[token] === 'advmod' && someInSubtree(syntax, token, isHedge))
      );
    case 'advcl':
      return (
        syntax.children[token].some((child) => child < token && CONDITION.has(tokens[child].lower)) ||
        isReport(syntax, token)
      );
    case 'prep':
      // "With no ferry, the island would ...".
      return token < syntax.heads[token] && someInSubtree(syntax, token, isNegation);
    case 'parataxis':
      return subjectOf(syntax, token) >= 0;
    default:
      return false;
  }
}

const isReport = (syntax: Syntax, verb: number): boolean =>
  REPORTING.has(syntax.tokens[verb].lemma) && childOf(syntax, verb, 'ccomp', 'dobj') < 0;

export function isNegated(syntax: Syntax, head: number): boolean {
  return syntax.children[head].some(
    (child) =>
      isNegation(syntax.tokens[child]) ||
      (/^(?:advmod|nsubj)/.test(syntax.labels[child]) &&
        syntax.children[child].some((below) => isNegation(syntax.tokens[below]))),
  );
}

/** Something above `token` negates or denies it, or presents it as unproven. */
export function isDenied(syntax: Syntax, token: number): boolean {
  const { heads, labels, tokens } = syntax;
  for (let at = token; heads[at] >= 0; at = heads[at]) {
    // A subject, and what a clause says beside its head, are outside the head's scope.
    if (/^(?:nsubj|csubj|advcl|relcl)/.test(labels[at]) && !UNPROVEN.has(tokens[heads[at]].lemma)) return false;
    if (labels[at] === 'conj' && subjectOf(syntax, at) >= 0) return false;
    const { lemma } = tokens[heads[at]];
    if (DENIAL.has(lemma) || UNPROVEN.has(lemma) || lemma === 'without' || isNegated(syntax, heads[at])) return true;
    if (labels[heads[at]] === 'prep' && DENIAL.has(tokens[heads[at] - 1]?.lemma)) return true;
  }
  return false;
}

/** The words on `verb` that make its claim less than a plain assertion. */
export const qualifiersOf = (syntax: Syntax, verb: number): number[] =>
  syntax.children[verb].filter((child) => qualifiesHead(syntax, child));

export const hasModal = (syntax: Syntax, verb: number): boolean =>
  auxiliariesOf(syntax, verb).some((aux) => syntax.tokens[aux].tag === 'MD');

export type Standing = 'asserted' | 'reported' | 'unasserted';

/** Whether the article itself asserts the clause of `verb`, only reports that someone said it, or does neither. */
export function standingOf(syntax: Syntax, verb: number): Standing {
  const { heads, labels, tokens } = syntax;
  const head = heads[verb];
  if (head < 0) {
    if (tokens.some(({ text }) => text === '?')) return 'unasserted';
    // The parser may take the claim of "X said that ..." for the main clause.
    const followsReport = tokens.slice(0, verb).some((token) => REPORTING.has(token.lemma) && isFinite(token));
    return followsReport ? 'reported' : 'asserted';
  }
  if (qualifiersOf(syntax, head).length > 0 || isNegated(syntax, head)) return 'unasserted';
  if (labels[verb] === 'conj') {
    const joined = childOf(syntax, verb, 'cc');
    const isAlternative = joined >= 0 && tokens[joined].lower === 'or';
    // The parser may hang the second half of a report on the reporting verb.
    const followsReport = childOf(syntax, head, 'ccomp') >= 0 && childOf(syntax, head, 'ccomp') < verb;
    return isAlternative || followsReport || subjectOf(syntax, head) < 0 ? 'unasserted' : standingOf(syntax, head);
  }
  const mark = childOf(syntax, verb, 'mark');
  if (labels[verb] === 'advcl') {
    const isGranted = GRANTING.has(tokens[mark]?.lower) && syntax.first[verb] === mark && tokens[mark + 1].tag !== 'IN';
    const isCondition = tokens[mark]?.lower === 'as' && /^(?:RB|JJ)/.test(tokens[mark - 1]?.tag);
    const isFact = !isCondition && !hasModal(syntax, head) && tokens[head].tag !== 'VB';
    // Beside "said", the clause may be part of what was said.
    return isGranted && isFact && !tokens.some(castsDoubt) ? standingOf(syntax, head) : 'unasserted';
  }
  if (labels[verb] !== 'ccomp') return 'unasserted';
  if (mark >= 0 && tokens[mark].lower !== 'that') return 'unasserted';

  // "We are happy to announce that ...": the clause stands as "We are happy" does.
  let speaker = head;
  while (labels[speaker] === 'xcomp' || labels[speaker] === 'acomp') speaker = heads[speaker];
  // "a statement saying that ...".
  if (tokens[head].lower === 'saying' && !isDenied(syntax, head)) return 'reported';
  if (isDenied(syntax, head) || standingOf(syntax, speaker) !== 'asserted') return 'unasserted';
  const isAuthor = FIRST_PERSON.has(tokens[subjectOf(syntax, speaker)]?.lower);
  const { lemma, tag } = tokens[head];
  if (speaker !== head) return lemma === 'announce' || (isAuthor && OPINION.has(lemma)) ? 'asserted' : 'unasserted';
  if (hasModal(syntax, head) || tag === 'VB') return 'unasserted';
  if (FACTIVE.has(lemma) || (isAuthor && OPINION.has(lemma) && tag === 'VBP')) return 'asserted';
  return (REPORTING.has(lemma) || FINDING.has(lemma)) && !isAuthor ? 'reported' : 'unasserted';
}
