import type { Token } from '../../language/article';
import { LAUNCH, OPENING_SENTENCES } from '../reading/profile';
import type { Reading, Source } from '../reading/reading';
import { childOf, governorOf, isName, isNoun, subjectOf, VERSION, type Syntax } from '../reading/syntax';
import { added } from '../style/words';
import { setOf } from '../../markdown/text';
import { omit, openFrame, type Frame, type Wording } from './frame';
import { isArticle, type Constraints } from './grammar';
import { hasModal, isDenied, isNegated, qualifiersOf, qualifiesHead, standingOf } from './meaning';

const MODIFIERS = setOf('compound nmod amod poss nummod quantmod npadvmod');
const LISTABLE = setOf(
  'way tip reason step thing lesson trick tool practice idea mistake rule principle question example feature resource',
);
/** "the Skerry project" can go by "Skerry". */
const KINDS = setOf('project package library tool module crate command app plugin extension');
const RELEASING = setOf('release available out');
const EVENT =
  /(?:conf|conference|summit|meeting|meetup|workshop|sprint|hackathon|symposium|forum|webinar|fest|festival|camp|con)$/;
const THE = /^(?:the|a|an|my|our|your)$/;

const ANNOUNCING = added('announcing/VBG');
const INTRODUCING = added('introducing/VBG');
const RELEASED = added('released/VBN');
const USING = added('using/VBG');
const THOUGHTS = added('thoughts/NNS on/IN');
const UNDERSTANDING = added('understanding/VBG');
const INTRODUCTION = added('an/DT introduction/NN to/IN');
const WHATS_NEW = added("what's/WP new/JJ in/IN");
const HIGHLIGHTS = added('highlights/NNS from/IN');
const GETTING_STARTED = added('getting/VBG started/VBN with/IN');
const COLON = added(':/:');

/** Enough salience for a phrase to be what the article is about. */
const TOPIC_SALIENCE = 0.45;

/** The word that says `noun` is being launched, as in "we released X" or "X is available". */
function launchWordOf(syntax: Syntax, noun: number): Token | undefined {
  const { tokens, labels } = syntax;
  const governor = governorOf(syntax, noun);
  if (governor < 0 || isNegated(syntax, governor) || qualifiersOf(syntax, governor).length > 0) return undefined;
  if (hasModal(syntax, governor)) return undefined;
  if (labels[noun] === 'nsubj') {
    const state = tokens[childOf(syntax, governor, 'acomp', 'advmod')];
    return tokens[governor].lemma === 'be' && state && RELEASING.has(state.lemma) ? state : undefined;
  }
  const isObject = labels[noun] === 'dobj' || labels[noun] === 'nsubjpass' || tokens[syntax.heads[noun]].lower === 'of';
  return isObject && (LAUNCH.has(tokens[governor].lemma) || tokens[governor].lemma === 'availability')
    ? tokens[governor]
    : undefined;
}

function nounWordings({ syntax, salience, proseIndex }: Source, noun: number, { profile }: Reading): Wording[] {
  const { tokens, first } = syntax;
  const opener = tokens[first[noun]];
  const hasDeterminer = THE.test(opener.lower) && syntax.heads[first[noun]] === noun;
  const bare = new Map(hasDeterminer ? [[first[noun], []]] : []);
  const wordings: Wording[] = [{ form: 'phrase' }];
  if (hasDeterminer) wordings.push({ form: 'bare-phrase', rewrites: bare });

  const launch = launchWordOf(syntax, noun);
  const isVersioned = tokens
    .slice(first[noun], syntax.last[noun] + 1)
    .some(({ text }, at, phrase) => VERSION.test(text) && at > 0 && isNoun(phrase[at - 1]));
  const isTopic = isName(tokens[noun]) && salience[noun] >= TOPIC_SALIENCE;
  // Further down, a release is more often history than news.
  if (proseIndex < OPENING_SENTENCES && (launch || (profile.launchCues > 0 && isTopic && isVersioned))) {
    wordings.push({ form: 'announcing', before: ANNOUNCING });
    if (!isVersioned) wordings.push({ form: 'introducing', before: INTRODUCING });
    else wordings.push({ form: 'whats-new', before: WHATS_NEW });
    if (isVersioned || (launch && RELEASING.has(launch.lemma)))
      wordings.push({ form: 'released', after: RELEASED, rewrites: bare });
  }
  if (profile.pastRate >= 2 && EVENT.test(tokens[noun].lower)) wordings.push({ form: 'recap', before: HIGHLIGHTS });
  if (isTopic && !isVersioned && profile.tutorialRate >= 1.2 && profile.readerRate >= 2)
    wordings.push({ form: 'getting-started', before: GETTING_STARTED });
  if (profile.numberedSections > 0 && tokens[noun].tag === 'NNS' && LISTABLE.has(tokens[noun].lemma)) {
    const uncounted = syntax.children[noun].filter(
      (child) =>
        /^(?:det|nummod|poss|predet)$/.test(syntax.labels[child]) || /^(?:few|several|many)$/.test(tokens[child].lower),
    );
    if (uncounted.every((child) => syntax.children[child].every((below) => isArticle(tokens[below])))) {
      const rewrites = new Map(
        uncounted.flatMap((child) => [child, ...syntax.children[child]]).map((token) => [token, []]),
      );
      wordings.push({ form: 'list', before: added(`${profile.numberedSections}/CD`), rewrites });
    }
  }
  if (
    salience[noun] >= TOPIC_SALIENCE / 2 &&
    !isVersioned &&
    profile.reportingRate < 0.5 &&
    syntax.entities[noun]?.type !== 'PER'
  ) {
    if (profile.authorRate >= 0.8) wordings.push({ form: 'reflection', before: THOUGHTS });
    if (profile.authorRate < 1.5)
      wordings.push({ form: 'explainer', before: isName(tokens[noun]) ? INTRODUCTION : UNDERSTANDING });
    if (profile.readerRate + profile.codeRate >= 1.5) wordings.push({ form: 'using', before: USING });
  }
  return wordings;
}

/** The token that names what `noun` describes: "X is a Y", "X, a Y", "a Y, X" or "a Y called X". */
function namedBy(syntax: Syntax, noun: number): number {
  const { tokens, labels, heads, first } = syntax;
  const head = heads[noun];
  if (labels[noun] === 'appos') return first[noun] - head <= 3 ? head : -1;
  if (labels[noun] === 'attr' && /^(?:is|are)$/.test(tokens[head].lower)) {
    const isPlain = standingOf(syntax, head) === 'asserted' && qualifiersOf(syntax, head).length === 0;
    const subject = subjectOf(syntax, head);
    if (isPlain && subject >= 0 && isNoun(tokens[subject]))
      return syntax.children[subject].every((child) => child <= subject + 1) ? subject : -1;
  }
  const naming = syntax.children[noun].find((child) => /^(?:called|named|dubbed)$/.test(tokens[child].lower));
  const name = naming === undefined ? childOf(syntax, noun, 'appos') : childOf(syntax, naming, 'oprd', 'dobj');
  return name >= 0 && (naming !== undefined || isName(tokens[name]) || tokens[name].inCode) ? name : -1;
}

/** "X: a Y", for something that the sentence names and describes. */
function definitionOf({ syntax, salience }: Source, noun: number): Wording | undefined {
  const { tokens, labels, first } = syntax;
  if (!isArticle(tokens[first[noun]]) && childOf(syntax, noun, 'poss') < 0) return undefined;
  const name = namedBy(syntax, noun);
  if (name < 0 || !isNoun(tokens[name])) return undefined;
  let from = name;
  while (from > first[name] && /^(?:compound|amod|nmod)$/.test(labels[from - 1])) from--;
  const isKindWord = from < name && KINDS.has(tokens[name].lower) && salience[name - 1] > salience[name];
  const words = tokens.slice(
    isKindWord && !isName(tokens[name - 1]) ? name - 1 : from,
    isKindWord ? name : name + (tokens[name + 1]?.tag === 'CD' ? 2 : 1),
  );
  return words.every(({ tag }) => /^(?:NN|JJ|CD)/.test(tag))
    ? { form: 'definition', before: [...words, ...COLON] }
    : undefined;
}

/** "the night ferry to Oslo", alone or in the shapes that are built around a noun phrase. */
export function nounFrame(source: Source, noun: number, grammar: Constraints, reading: Reading): Frame | undefined {
  const { syntax } = source;
  const { tokens, labels, children, entities } = syntax;
  if (!isNoun(tokens[noun]) || MODIFIERS.has(labels[noun]) || isDenied(syntax, noun)) return undefined;
  if (entities[noun] && syntax.heads[noun] >= entities[noun].start && syntax.heads[noun] < entities[noun].end)
    return undefined;
  if (labels[noun] === 'attr' && qualifiersOf(syntax, syntax.heads[noun]).length > 0) return undefined;
  // A noun with the dependents of a verb is a mistake of the tagger or the parser.
  if (children[noun].some((child) => /^(?:nsubj|aux|mark|dobj|pobj|attr|prt)/.test(labels[child]))) return undefined;
  const frame = openFrame('noun', source, noun, grammar);
  for (const child of children[noun]) {
    const isSeparator =
      child < noun &&
      !qualifiesHead(syntax, child) &&
      /^(?:cc|comma|preconj|predet|prep|advcl|advmod)$/.test(labels[child]);
    const isVague = labels[child] === 'det' && !isArticle(tokens[child]) && !qualifiesHead(syntax, child);
    if (isSeparator || isVague || (labels[child] === 'poss' && grammar.barred[child])) omit(frame, child);
    else if (labels[child] === 'poss') frame.needed[child] = 0;
  }
  frame.wordings = nounWordings(source, noun, reading);
  const definition = definitionOf(source, noun);
  if (definition) frame.wordings.push(definition);
  return frame;
}
