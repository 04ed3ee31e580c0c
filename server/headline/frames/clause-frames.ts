import type { Token } from '../../language/article';
import type { Profile } from '../reading/profile';
import type { Reading, Source } from '../reading/reading';
import { auxiliariesOf, childOf, isName, isNoun, isVerb, subjectOf, type Syntax } from '../reading/syntax';
import { presentOf } from '../style/inflect';
import { added, reworded } from '../style/words';
import { setOf } from '../../markdown/text';
import { omit, openFrame, type Frame, type Wording } from './frame';
import { isArticle, isSpeaker, type Constraints } from './grammar';
import {
  castsDoubt,
  FIRST_PERSON,
  hasModal,
  isNegated,
  isQualifier,
  qualifiesHead,
  REPORTING,
  standingOf,
} from './meaning';
import { joinedVerbs } from './verb-frames';

const WH_WORDS = setOf('how why what when where');
const PLACE_KINDS = setOf('town city village state country nation province region island');
const OWN = setOf('its their his her');
/** "a lot", "a few": the article is part of the quantity. */
const QUANTITIES = setOf('lot few little couple number dozen bit half third quarter');
const REPORTEDLY = added('reportedly/RB');
const [WHY, HOW] = [added('why/WRB'), added('how/WRB')];
const STATIVE = setOf('be have want need like love know see announce release include');
const TO = added('to/TO');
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

function isPlural(syntax: Syntax, subject: number): boolean {
  const { tag, lower } = syntax.tokens[subject];
  const verb = syntax.heads[subject];
  const finite = syntax.tokens[auxiliariesOf(syntax, verb)[0] ?? verb];
  if (finite.tag === 'VBZ' || finite.tag === 'VBP') return finite.tag === 'VBP';
  if (childOf(syntax, subject, 'conj') >= 0 || /^(?:police|people)$/.test(lower)) return true;
  return (
    tag === 'NNS' ||
    (tag === 'CD' && lower !== 'one') ||
    (tag === 'NNPS' && !/^(?:states|nations|airlines|airways)$/.test(lower))
  );
}

/** A main verb with an active subject and no auxiliary is no participle, whatever its tag. */
const isMistaggedPast = (syntax: Syntax, verb: number): boolean =>
  verb === syntax.root &&
  syntax.tokens[verb].tag === 'VBN' &&
  childOf(syntax, verb, 'nsubj') >= 0 &&
  childOf(syntax, verb, 'aux', 'auxpass', 'agent') < 0;

/** The present tense for the past, "to" for the future, and no auxiliary in the passive. */
function headlineTense(frame: Frame, verb: number, subject: number): Map<number, readonly Token[]> {
  const { syntax } = frame.source;
  const { tokens } = syntax;
  const auxiliaries = auxiliariesOf(syntax, verb);
  const chain = auxiliaries.map((aux) => (tokens[aux].tag === 'MD' ? tokens[aux].lower : tokens[aux].lemma)).join(' ');
  const plural = isPlural(syntax, subject);
  const present = (at: number): Token[] => [
    reworded(tokens[at], presentOf(tokens[at].lemma, plural), plural ? 'VBP' : 'VBZ'),
  ];
  const rewrites = new Map<number, readonly Token[]>();
  if (isNegated(syntax, verb)) return rewrites;
  const { tag, lemma } = tokens[verb];
  // "announced that it would close" is as sure as "will".
  if (/^will(?: be)?$/.test(chain) || (verb !== frame.top && /^would(?: be)?$/.test(chain))) {
    rewrites.set(auxiliaries[0], TO);
    if (tag === 'VBG') {
      rewrites.set(auxiliaries[1], []);
      for (const joined of joinedVerbs(frame, verb))
        rewrites.set(joined, [reworded(tokens[joined], tokens[joined].lemma, 'VB')]);
    }
  } else if (lemma === 'be' && chain === '' && tokens[verb + 1]?.tag === 'TO' && tag !== 'VBD') {
    rewrites.set(verb, []);
  } else if (tag === 'VBN' && (chain === 'be' || chain === 'have be')) {
    for (const aux of auxiliaries) rewrites.set(aux, []);
  } else if (
    lemma !== 'be' &&
    lemma !== 'have' &&
    (((tag === 'VBD' || isMistaggedPast(syntax, verb)) && chain === '') ||
      (/VB[ND]/.test(tag) && chain === 'have') ||
      (tag === 'VBG' && chain === 'be' && lemma !== 'go'))
  ) {
    for (const aux of auxiliaries) rewrites.set(aux, []);
    for (const joined of joinedVerbs(frame, verb)) rewrites.set(joined, present(joined));
  }
  return rewrites;
}

/** "according to X" cannot simply go, but one word can stand for it. */
function shortenAttribution(frame: Frame, verb: number): boolean {
  const { tokens, children } = frame.source.syntax;
  const attributions = children[verb].filter((child) => tokens[child].lower === 'according');
  for (const attribution of attributions) omit(frame, attribution);
  return attributions.length > 0;
}

function markReported(syntax: Syntax, verb: number, rewrites: Map<number, readonly Token[]>): void {
  const auxiliary = auxiliariesOf(syntax, verb).find((aux) => rewrites.get(aux)?.length !== 0);
  const at = auxiliary ?? verb;
  const words = rewrites.get(at) ?? [syntax.tokens[at]];
  const follows =
    !rewrites.has(at) && (at !== verb || syntax.tokens[verb].lemma === 'be') && syntax.tokens[at + 1]?.spaceBefore;
  rewrites.set(at, follows ? [...words, ...REPORTEDLY] : [...REPORTEDLY, ...words]);
}

/** In "Acme announced that it will close", the news is the closing. */
function announcedAction(syntax: Syntax, verb: number): number | undefined {
  const action = childOf(syntax, verb, 'ccomp');
  const subject = action < 0 ? -1 : subjectOf(syntax, action);
  const isOwn =
    subject >= 0 && isSpeaker(syntax, subject) && /^(?:announce|say|report)$/.test(syntax.tokens[verb].lemma);
  return isOwn && !isNegated(syntax, action) && standingOf(syntax, action) !== 'unasserted' ? action : undefined;
}

/** "the northern town of Holm" becomes "Holm", and "Mr Lee" becomes "Lee". */
function shortenNames(frame: Frame, rewrites: Map<number, readonly Token[]>): void {
  const { tokens, first, last, children, heads } = frame.source.syntax;
  for (let at = first[frame.top]; at < last[frame.top]; at++) {
    if (/^(?:Mr|Mrs|Ms)\.?$/.test(tokens[at].text)) rewrites.set(at, []);
    const name =
      tokens[at + 1].lower === 'of' && heads[at + 1] === at ? childOf(frame.source.syntax, at + 1, 'pobj') : -1;
    if (!PLACE_KINDS.has(tokens[at].text) || name < 0 || !isName(tokens[name])) continue;
    if (children[at].some((child) => child < at && qualifiesHead(frame.source.syntax, child))) continue;
    for (const child of children[at]) if (child < at) omit(frame, child);
    frame.needed[at + 1] = 1;
    rewrites.set(at, []).set(at + 1, []);
  }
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
  const { tokens, labels, first, last } = syntax;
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
  for (let at = first[verb]; at <= last[verb]; at++) {
    if (grammar.glued[at]) continue;
    const isDroppable = isArticle(tokens[at])
      ? !QUANTITIES.has(tokens[syntax.heads[at]].lower) && labels[at] === 'det'
      : OWN.has(tokens[at].lower) && labels[at] === 'poss';
    if (
      isDroppable ||
      (labels[at] === 'mark' &&
        tokens[at].lower === 'that' &&
        REPORTING.has(tokens[syntax.heads[syntax.heads[at]]]?.lemma))
    )
      omit(styled, at);
    else if (labels[at] === 'poss' && isNoun(tokens[at]) && syntax.entities[syntax.heads[at]]) styled.needed[at] = 0;
  }
  const announced = announcedAction(syntax, verb);
  const rewrites = headlineTense(styled, announced ?? verb, subject);
  if (announced !== undefined) {
    const mark = childOf(syntax, announced, 'mark');
    for (const silent of [verb, ...auxiliariesOf(syntax, verb), mark, subjectOf(syntax, announced)])
      rewrites.set(silent, []);
    for (const child of syntax.children[verb]) if (child > verb && child !== announced) styled.barred[child] = 1;
  }
  for (const child of syntax.children[verb])
    if (tokens[child].lower === 'now' && rewrites.has(verb)) omit(styled, child);
  shortenNames(styled, rewrites);
  if (isReported || (announced !== undefined && standingOf(syntax, announced) === 'reported'))
    markReported(syntax, announced ?? verb, rewrites);
  styled.wordings.push({ form: 'headlinese', rewrites });
  // In news, the past tense reads as a sentence of the story and not as its headline.
  return profile.isNews && rewrites.size > 0 ? [styled] : [...frames, styled];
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
