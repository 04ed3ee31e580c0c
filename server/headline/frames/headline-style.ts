// Translation of a statement into headline style, which Colmenares et al. (2015) leave as future work.
import type { Token } from '../../language/article';
import { setOf } from '../../markdown/text';
import { auxiliariesOf, childOf, isName, isNoun, subjectOf, type Syntax } from '../reading/syntax';
import { presentOf } from '../style/inflect';
import { added, reworded } from '../style/words';
import { omit, type Frame } from './frame';
import { isArticle, isSpeaker } from './grammar';
import { isNegated, qualifiesHead, REPORTING, standingOf } from './meaning';
import { joinedVerbs } from './verb-frames';

const PLACE_KINDS = setOf('town city village state country nation province region island');
const OWN = setOf('its their his her');
/** "a lot", "a few": the article is part of the quantity. */
const QUANTITIES = setOf('lot few little couple number dozen bit half third quarter');
const REPORTEDLY = added('reportedly/RB');
const TO = added('to/TO');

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
export const isMistaggedPast = (syntax: Syntax, verb: number): boolean =>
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

/** Gives a clause's frame its wording in headline style. Returns whether that rewrites any word. */
export function putInHeadlineStyle(styled: Frame, isReported: boolean): boolean {
  const {
    top: verb,
    source: { syntax },
  } = styled;
  const { tokens, labels, first, last } = syntax;
  const subject = subjectOf(syntax, verb);
  for (let at = first[verb]; at <= last[verb]; at++) {
    if (styled.glued[at]) continue;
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
  return rewrites.size > 0;
}
