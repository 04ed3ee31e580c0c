import type { Profile } from '../reading/profile';
import type { Reading, Source } from '../reading/reading';
import { auxiliariesOf, childOf, isName, isNoun, isVerb, subjectOf, type Syntax } from '../reading/syntax';
import { added } from '../style/words';
import { setOf } from '../../markdown/text';
import { omit, openFrame, type Frame, type Wording } from './frame';
import { isArticle, isSpeaker, type Constraints } from './grammar';
import { isMistaggedPast, putInHeadlineStyle } from './headline-style';
import { castsDoubt, FIRST_PERSON, hasModal, isNegated, isQualifier, REPORTING, standingOf } from './meaning';

const WH_WORDS = setOf('how why what when where');
const [WHY, HOW] = [added('why/WRB'), added('how/WRB')];
const STATIVE = setOf('be have want need like love know see announce release include');
const QUESTION_MARK = added('?/.');

function openClause(source: Source, verb: number, grammar: Constraints): Frame {
  const frame = openFrame('clause', source, verb, grammar);
  for (const child of source.syntax.children[verb]) {
    // A sentence that opens with "That" is pointing, whatever the parser says.
    const isPointer =
      source.syntax.tokens[child].start === source.sentence.tokens[0].start &&
      source.syntax.tokens[child].lower === 'that';
    if (isPointer) frame.barred[child] = 1;
    else if (child < verb && /^(?:mark|cc|comma)$/.test(source.syntax.labels[child])) omit(frame, child);
  }
  return frame;
}

/** "according to X" cannot simply go, but one word can stand for it. */
function shortenAttribution(frame: Frame, verb: number): boolean {
  const { tokens, children } = frame.source.syntax;
  const attributions = children[verb].filter((child) => tokens[child].lower === 'according');
  for (const attribution of attributions) omit(frame, attribution);
  return attributions.length > 0;
}

/** "Why the ferry runs late" in a post that gives reasons, and "How we built the pier" for something that is done. */
function explanations(syntax: Syntax, verb: number, profile: Profile): Wording[] {
  const { tokens, labels } = syntax;
  if (profile.isNews || labels[subjectOf(syntax, verb)] === 'expl') return [];
  const isDone =
    !STATIVE.has(tokens[verb].lemma) && childOf(syntax, verb, 'dobj', 'auxpass') >= 0 && !isNegated(syntax, verb);
  return [
    ...(profile.reasons > 0 ? [{ form: 'why', before: WHY } as const] : []),
    ...(isDone ? [{ form: 'how', before: HOW } as const] : []),
  ];
}

/** A claim of the article, as written and in headline style. */
export function statementFrames(source: Source, verb: number, grammar: Constraints, { profile }: Reading): Frame[] {
  const { syntax } = source;
  const { tokens, labels, first } = syntax;
  const subject = subjectOf(syntax, verb);
  if (subject < 0 || subject > verb || !isVerb(tokens[verb]) || source.quoted[verb] || source.isDoubted) return [];
  if (syntax.children[verb].some((child) => child < verb && tokens[first[child]].tag.startsWith('W'))) return [];
  const isFinite =
    /^VB[DPZ]/.test(tokens[verb].tag) ||
    isMistaggedPast(syntax, verb) ||
    auxiliariesOf(syntax, verb).some((aux) => tokens[aux].tag !== 'TO');
  const standing = standingOf(syntax, verb);
  if (!isFinite || standing === 'unasserted') return [];
  // In "X, officials said", the claim stands before the verb, which is nothing without it.
  if (
    REPORTING.has(tokens[verb].lemma) &&
    childOf(syntax, verb, 'ccomp', 'dobj') < verb &&
    labels[subject] !== 'nsubjpass'
  )
    return [];

  const frames: Frame[] = [];
  const written = openClause(source, verb, grammar);
  const isReported = shortenAttribution(written, verb) || standing === 'reported' || source.isReported;
  if (isSpeaker(syntax, subject)) return [];
  if (!isReported) frames.push({ ...written, wordings: [{ form: 'clause' }, ...explanations(syntax, verb, profile)] });
  if (FIRST_PERSON.has(tokens[subject].lower) || !(isNoun(tokens[subject]) || tokens[subject].tag === 'CD'))
    return frames;

  const styled = openClause(source, verb, written);
  const isRewritten = putInHeadlineStyle(styled, isReported);
  // In news, the past tense reads as a sentence of the story and not as its headline.
  return profile.isNews && isRewritten ? [styled] : [...frames, styled];
}

/** "Tideway is a library that predicts tides" says that "Tideway predicts tides". So does "Tideway, which predicts". */
export function relativeFrame(source: Source, verb: number, grammar: Constraints): Frame | undefined {
  const { syntax } = source;
  const { tokens, labels, heads, first } = syntax;
  const [pronoun, noun] = [subjectOf(syntax, verb), heads[verb]];
  if (labels[verb] !== 'relcl' || !/^W(?:DT|P)$/.test(tokens[pronoun]?.tag) || source.quoted[verb]) return undefined;
  if (source.isDoubted || source.isReported) return undefined;
  const isDefined = labels[noun] === 'attr' && /^an?$/.test(tokens[first[noun]].lower);
  const isAdded = pronoun === noun + 2 && tokens[noun + 1].text === ',';
  const name = isDefined ? subjectOf(syntax, heads[noun]) : isAdded ? noun : -1;
  if (name < 0 || !(isName(tokens[name]) || (isDefined && first[name] === name)) || tokens.some(castsDoubt))
    return undefined;
  if (isDefined && (hasModal(syntax, heads[noun]) || standingOf(syntax, heads[noun]) !== 'asserted')) return undefined;
  const words = tokens.slice(first[name], name + 1);
  if (!words.every((word) => isNoun(word) || isArticle(word)) || tokens.some(isQualifier)) return undefined;
  const frame = openClause(source, verb, grammar);
  frame.wordings.push({ form: 'clause', rewrites: new Map([[pronoun, words]]) });
  return frame;
}

/** "how the ferry works" from inside a sentence, or a question that the article asks. */
export function askingFrame(source: Source, verb: number, grammar: Constraints): Frame | undefined {
  const { syntax } = source;
  const { tokens, labels, first, last } = syntax;
  if (!isVerb(tokens[verb])) return undefined;
  const isQuestion = verb === syntax.root && tokens[last[verb]].text === '?';
  let opener = first[verb];
  while (opener < verb && /^(?:cc|comma|punct)$/.test(labels[opener])) opener++;
  const isEmbedded = /^(?:ccomp|pcomp|xcomp|conj|root)$/.test(labels[verb]) && WH_WORDS.has(tokens[opener].lower);
  if (!isQuestion && (!isEmbedded || (labels[verb] === 'ccomp' && verb < syntax.heads[verb]))) return undefined;
  const frame = openClause(source, verb, grammar);
  for (const child of syntax.children[verb]) {
    if (child < verb && tokens[first[child]].tag.startsWith('W')) frame.needed[child] = 1;
  }
  frame.wordings.push(isQuestion ? { form: 'question', after: QUESTION_MARK } : { form: 'wh-clause' });
  return frame;
}
