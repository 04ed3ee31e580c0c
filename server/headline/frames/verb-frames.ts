import type { Token } from '../../language/article';
import type { Reading, Source } from '../reading/reading';
import { auxiliariesOf, childOf, isVerb, subjectOf, VERSION, type Syntax } from '../reading/syntax';
import { gerundOf } from '../style/inflect';
import { added, reworded } from '../style/words';
import { setOf } from '../../markdown/text';
import { omit, openFrame, type Frame, type Wording } from './frame';
import type { Constraints } from './grammar';
import { isDenied, isNegated, qualifiersOf, standingOf } from './meaning';

/** Verbs that say nothing about an activity once their subject is gone. */
const EMPTY =
  setOf(`be do have want like need think say tell know see seem mean hope believe feel let include happen thank
  describe discuss mention note decide try expect wonder consider hear go come call contain require involve become accord regard`);
const PARTICIPANTS = setOf("i we you us 's");
const HOW_TO = added('how/WRB to/TO');

/** `verb` and the verbs joined to it that share its subject and auxiliaries. */
export function joinedVerbs(frame: Frame, verb: number): number[] {
  const { syntax } = frame.source;
  const verbs = [verb];
  for (let at = 0; at < verbs.length; at++) {
    for (const child of syntax.children[verbs[at]]) {
      if (syntax.labels[child] !== 'conj') continue;
      const isPlain =
        isVerb(syntax.tokens[child]) && auxiliariesOf(syntax, child).length === 0 && !isNegated(syntax, child);
      if (isPlain && syntax.tokens[child].lemma !== 'be') verbs.push(child);
      else frame.barred[child] = 1;
    }
  }
  return verbs;
}

/** `verb`, or the nearest verb above it that has a subject; -1 if none has. */
function clauseOf(syntax: Syntax, verb: number): number {
  let at = verb;
  while (at >= 0 && subjectOf(syntax, at) < 0) at = syntax.heads[at];
  return at;
}

export function doerOf(syntax: Syntax, verb: number): Token | undefined {
  const clause = clauseOf(syntax, verb);
  return clause < 0 ? undefined : syntax.tokens[subjectOf(syntax, clause)];
}

/** The doer is the author, the reader, or anyone. */
export const isOwnDeed = (syntax: Syntax, verb: number): boolean =>
  PARTICIPANTS.has(doerOf(syntax, verb)?.lower ?? 'you');

/** "Closing the pier" would turn what somebody only may do, or is said to do, into fact. */
function isUncertainDeed({ syntax, isDoubted, isReported }: Source, verb: number): boolean {
  if (isOwnDeed(syntax, verb)) return false;
  const clause = clauseOf(syntax, verb);
  const isHedged = auxiliariesOf(syntax, clause).some((aux) =>
    /^(?:may|might|could|would)$/.test(syntax.tokens[aux].lower),
  );
  const isEmbedded = syntax.labels[clause] === 'ccomp' && clause === verb && standingOf(syntax, clause) !== 'asserted';
  return isDoubted || isHedged || isReported || isEmbedded || qualifiersOf(syntax, clause).length > 0;
}

function isPassive(syntax: Syntax, verb: number): boolean {
  const isPerfect = auxiliariesOf(syntax, verb).some((aux) => syntax.tokens[aux].lemma === 'have');
  return (
    childOf(syntax, verb, 'auxpass', 'nsubjpass', 'agent') >= 0 || (syntax.tokens[verb].tag === 'VBN' && !isPerfect)
  );
}

/** An activity without its subject: "building a boat", "build a boat", "how to build a boat". */
export function verbFrame(source: Source, verb: number, grammar: Constraints, { profile }: Reading): Frame | undefined {
  const { syntax } = source;
  const { tokens, labels } = syntax;
  if (!isVerb(tokens[verb]) || /^(?:aux|amod|compound|prep)/.test(labels[verb]) || EMPTY.has(tokens[verb].lemma))
    return undefined;
  if (
    isPassive(syntax, verb) ||
    isNegated(syntax, verb) ||
    isDenied(syntax, verb) ||
    qualifiersOf(syntax, verb).length > 0
  )
    return undefined;
  // A name that the tagger took for a verb: "Sway 1.0", "at Flowing Data".
  if ((verb > 0 && tokens[verb].text !== tokens[verb].lower) || VERSION.test(tokens[verb + 1]?.text ?? ''))
    return undefined;
  if (subjectOf(syntax, verb) > verb || isUncertainDeed(source, verb)) return undefined;
  const object = childOf(syntax, verb, 'dobj');
  // In "the boat that we built" and "what we built", the object is outside the verb's phrase.
  if ((object >= 0 && object < verb) || (object < 0 && labels[verb] === 'relcl')) return undefined;

  if (
    !syntax.children[verb].some(
      (child) => child > verb && /^(?:dobj|prep|ccomp|xcomp|conj|acomp|oprd)$/.test(labels[child]),
    )
  )
    return undefined;

  const frame = openFrame('verb', source, verb, grammar);
  for (const child of syntax.children[verb]) if (child < verb) omit(frame, child);
  const verbs = joinedVerbs(frame, verb);
  const inflected = (form: (lemma: string) => string, tag: string): Wording['rewrites'] =>
    new Map(verbs.map((at) => [at, [reworded(tokens[at], form(tokens[at].lemma), tag)]]));
  frame.wordings.push({ form: 'gerund', rewrites: inflected(gerundOf, 'VBG') });

  const asksHow = tokens[verb - 1]?.tag === 'TO' && tokens[verb - 2]?.lower === 'how';
  const doer = doerOf(syntax, verb)?.lower;
  const rewrites = inflected((lemma) => lemma, 'VB');
  const isTutorial = profile.tutorialRate >= 0.5 && profile.readerRate >= 1.5;
  if (asksHow || (isTutorial && isOwnDeed(syntax, verb) && !/^VB[DZ]/.test(tokens[verb].tag)))
    frame.wordings.push({ form: 'how-to', before: HOW_TO, rewrites });
  if (tokens[verb].tag === 'VB' && (doer === undefined || doer === 'you' || isTutorial))
    frame.wordings.push({ form: 'imperative', rewrites });
  return frame;
}
