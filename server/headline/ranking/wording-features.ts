// What can be told from how a draft was worded, and from the topic that was added to it.
import type { Token } from '../../language/article';
import { hashText, mix } from '../../model/hash';
import { FORM_SHAPES } from '../frames/frame';
import { prepositionRate, type Lexicon } from '../lexicon';
import { pairKey } from '../reading/profile';
import type { Reading } from '../reading/reading';
import { bitCount } from '../reading/regions';
import { governorOf, isName } from '../reading/syntax';
import type { Candidate } from '../search/candidates';
import { directEvidence } from '../search/extensions';
import type { Features } from './surface-features';

const FORMS = Object.keys(FORM_SHAPES);

export function wordingFeatures({ form, repeats, isShortened, extension, draft: { frame } }: Candidate): Features {
  return {
    form: FORMS.indexOf(form),
    isVerbal: Number(frame.kind === 'verb'),
    isClause: Number(frame.kind === 'clause'),
    isFromHeading: Number(frame.source.sentence.block.kind === 'heading'),
    isShortened: Number(isShortened),
    repeats: extension?.base.repeats ?? repeats,
  };
}

export function extensionFeatures(
  { extension, draft: { frame }, words: all }: Candidate,
  { profile, regions, topics }: Reading,
  lexicon: Lexicon,
): Features {
  const { syntax, sentence } = frame.source;
  const { kind, topic, placing } = extension ?? {};
  const words = extension?.base.words ?? all;
  const [top, last, link] = [syntax.tokens[frame.top], words[words.length - 1], placing?.words[0]];
  const regionsOf = (token: Token | undefined): number => (token && regions.ofStem.get(token.stem)) ?? 0;
  const topicRegions = regionsOf(topic?.words.at(-1));
  const shareBeside = (token: Token): number =>
    bitCount(topicRegions & regionsOf(token)) / Math.max(1, bitCount(regionsOf(token)));
  return {
    isPlaced: Number(kind === 'placing'),
    isLabelled: Number(kind === 'label'),
    isPaired: Number(kind === 'pair' || kind === 'leading-pair'),
    baseWords: topic ? words.length : 0,
    topicRank: topic ? topics.length - topics.indexOf(topic) : 0,
    topicCount: topic?.count ?? 0,
    topicWords: topic?.words.length ?? 0,
    topicSalience: topic?.salience ?? 0,
    topicIsName: Number(topic?.isName ?? 0),
    topicHasDeterminer: topic?.determiner.length ?? 0,
    topicInSentence: Number(topic !== undefined && sentence.tokens.some(({ stem }) => stem === topic.words[0].stem)),
    topicBesideTop: shareBeside(top),
    topicBesideLast: shareBeside(last),
    placings: placing?.count ?? 0,
    placingShare: placing ? placing.count / topic!.count : 0,
    directPlacings: placing ? directEvidence(placing, words) : 0,
    placingsAfterLast: placing ? directEvidence(placing, [last]) : 0,
    linkInArticle: link ? (profile.pairs.get(pairKey(last, link)) ?? 0) : 0,
    linkAfterTop: link ? prepositionRate(lexicon, top, link) : 0,
    linkAfterLast: link ? prepositionRate(lexicon, last, link) : 0,
  };
}

export function wordingPatterns({ form, extension, draft: { frame } }: Candidate, { profile }: Reading): number[] {
  const { syntax } = frame.source;
  const [wording, top] = [hashText(form), syntax.tokens[frame.top]];
  const governor = syntax.tokens[governorOf(syntax, frame.top)];
  const patterns = [
    mix(mix(30, wording), hashText(extension?.kind ?? '')),
    mix(mix(31, wording), hashText(top.lemma)),
    mix(mix(32, wording), hashText(governor?.lemma ?? '')),
    mix(mix(33, wording), top.tagId),
    mix(mix(mix(39, wording), hashText(extension?.kind ?? '')), Number(profile.isNews)),
    mix(mix(mix(40, wording), Math.min(2, frame.source.proseIndex)), Number(profile.isNews)),
  ];
  if (!extension) return patterns;
  const link = extension.placing?.words[0].hash ?? hashText(extension.kind);
  const unit = (word: Token): number => (isName(word) ? word.tagId : word.hash);
  const [last, head] = [extension.base.words.at(-1)!, extension.topic.words.at(-1)!];
  return [
    ...patterns,
    mix(mix(34, link), wording),
    mix(mix(35, link), hashText(top.lemma)),
    mix(mix(36, link), unit(head)),
    mix(mix(mix(37, link), last.tagId), head.tagId),
    mix(mix(38, link), extension.base.words.findLast(({ tag }) => tag === 'IN' || tag === 'TO')?.hash ?? 0),
  ];
}
