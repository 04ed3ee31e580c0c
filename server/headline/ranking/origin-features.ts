// What can be told from where a headline came from and what was cut to make it.
import { isWord } from '../../language/words';
import { hashText, mix } from '../../model/hash';
import { hasModal, qualifiersOf } from '../frames/meaning';
import { doerOf } from '../frames/verb-frames';
import { attachmentRate, bareRate, objectRate, type Lexicon } from '../lexicon';
import { pairKey } from '../reading/profile';
import type { Reading } from '../reading/reading';
import { speaksOfArticle, statesIntent } from '../reading/shortlist';
import { childOf, governorOf, isName, isNoun, isVerb, subjectOf } from '../reading/syntax';
import type { Draft } from '../search/drafts';
import { cutsOf } from '../search/trimming';
import type { Features } from './surface-features';

export function placeFeatures({ frame, path }: Draft, reading: Reading): Features {
  const { source, top } = frame;
  const { syntax, sentence } = source;
  const { tokens, heads, labels } = syntax;
  let depth = 0;
  let isAside = 0;
  for (let at = top; heads[at] >= 0; at = heads[at]) {
    depth++;
    if (/^(?:relcl|advcl|acl)$/.test(labels[at])) isAside = 1;
  }
  const doer = doerOf(syntax, top);
  const kept = path.tokens.map((token) => tokens[token]);
  const [before, after] = [tokens[path.tokens[0] - 1], tokens[path.tokens[path.tokens.length - 1] + 1]];
  const isMarked = kept.every(({ inLink, emphasised }) => inLink || emphasised);
  return {
    sourceRank: source.rank,
    promise: source.promise / (reading.topicSalience + 0.01),
    proseIndex: source.proseIndex,
    position: sentence.index / reading.sentenceCount,
    blockIndex: sentence.blockIndex,
    opensBlock: Number(tokens[0].start === 0),
    closesBlock: Number(tokens[tokens.length - 1].end === sentence.block.text.length),
    sentenceTokens: tokens.length,
    speaksOfArticle: Number(speaksOfArticle(sentence.tokens)),
    statesIntent: Number(statesIntent(sentence.tokens)),
    isSegment: Number(tokens[0].start > sentence.tokens[0].start),
    isDoubted: Number(source.isDoubted),
    depth,
    isAside,
    firstToken: path.tokens[0],
    topSalience: source.salience[top],
    topIsName: Number(isName(tokens[top])) + Number(syntax.entities[top]?.type === 'PER'),
    doerSalience: doer ? source.salience[tokens.indexOf(doer)] : 0,
    linkShare: kept.filter(({ inLink }) => inLink).length / kept.length,
    emphasisShare: kept.filter(({ emphasised }) => emphasised).length / kept.length,
    codeWords: kept.filter(({ inCode }) => inCode).length,
    isWholeMark: Number(isMarked && !before?.inLink && !after?.inLink && !before?.emphasised && !after?.emphasised),
    quotedShare: path.tokens.filter((token) => source.quoted[token]).length / kept.length,
    endsAtPause: Number(!after || !isWord(after)),
  };
}

export function cutFeatures({ frame, path, shortfall }: Draft, { profile }: Reading, lexicon: Lexicon): Features {
  const { syntax, salience } = frame.source;
  const { tokens, heads, labels, first, last } = syntax;
  let [
    cuts,
    cutWords,
    cutSalience,
    mostCutSalience,
    mostRate,
    compounds,
    adjectives,
    prepositions,
    clauses,
    conjuncts,
    ofs,
    splitPairs,
    leastBare,
  ] = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1];
  for (const cut of cutsOf(frame, path.tokens)) {
    const [label, head] = [labels[cut], heads[cut]];
    if (/^(?:punct|det|cc|comma|mark|aux)/.test(label) || (frame.kind === 'verb' && head === frame.top && cut < head))
      continue;
    cuts++;
    cutWords += last[cut] - first[cut] + 1;
    for (let at = first[cut]; at <= last[cut]; at++) {
      cutSalience += salience[at];
      mostCutSalience = Math.max(mostCutSalience, salience[at]);
    }
    mostRate = Math.max(mostRate, attachmentRate(lexicon, syntax, cut));
    if (cut > head && !path.tokens.some((token) => heads[token] === head && token > head))
      leastBare = Math.min(leastBare, bareRate(lexicon, tokens[head]));
    if (cut < head) splitPairs = Math.max(splitPairs, profile.pairs.get(pairKey(tokens[cut], tokens[cut + 1])) ?? 0);
    if (label === 'compound' || label === 'nmod') compounds++;
    else if (label === 'amod') adjectives++;
    else if (label === 'prep') [prepositions, ofs] = [prepositions + 1, ofs + Number(tokens[cut].lower === 'of')];
    else if (label === 'conj') conjuncts++;
    else if (label.endsWith('cl')) clauses++;
  }
  let [gaps, leastJoinRate, keptClauses, vagueNouns, missingObject, oddestAttachment] = [0, 1, 0, 0, 0, 1];
  path.tokens.forEach((token, at) => {
    if (
      at > 0 &&
      token - path.tokens[at - 1] > 1 &&
      !(token - path.tokens[at - 1] === 2 && labels[token - 1] === 'det')
    ) {
      gaps++;
      if (heads[token] >= 0 && heads[token] < token)
        leastJoinRate = Math.min(leastJoinRate, attachmentRate(lexicon, syntax, token));
    }
    if (token !== frame.top && isVerb(tokens[token]) && /cl$|comp$/.test(labels[token])) keptClauses++;
    const lacksObject =
      isVerb(tokens[token]) && tokens[token].tag !== 'VBN' && !/^(?:aux|amod|compound)/.test(labels[token]);
    if (lacksObject && childOf(syntax, token, 'dobj', 'ccomp', 'xcomp') < 0)
      missingObject = Math.max(missingObject, objectRate(lexicon, tokens[token]));
    if (token !== frame.top && labels[token] === 'prep')
      oddestAttachment = Math.min(oddestAttachment, attachmentRate(lexicon, syntax, token));
    const isAlone =
      isNoun(tokens[token]) &&
      !isName(tokens[token]) &&
      !path.tokens.some((other) => heads[other] === token && labels[other] !== 'det');
    if (isAlone && labels[token] !== 'compound' && tokens[childOf(syntax, token, 'det')]?.lower === 'the') vagueNouns++;
  });
  const subject = subjectOf(syntax, frame.top);
  return {
    decoderScore: path.score,
    shortfall,
    keptShare: path.tokens.length / (last[frame.top] - first[frame.top] + 1),
    sentenceShare: path.tokens.length / tokens.length,
    gaps,
    leastJoinRate,
    keptClauses,
    vagueNouns,
    missingObject,
    oddestAttachment,
    subjectIsName: subject < 0 ? -1 : Number(isName(tokens[subject])),
    cuts,
    cutWords,
    cutSalience,
    mostCutSalience,
    mostCutRate: mostRate,
    leastBareRate: leastBare,
    splitPairs,
    cutCompounds: compounds,
    cutAdjectives: adjectives,
    cutPrepositions: prepositions,
    cutOfs: ofs,
    cutClauses: clauses,
    cutConjuncts: conjuncts,
  };
}

/** How sure the parser was of the tree that the draft relies on. */
export function doubtFeatures({ frame, path }: Draft): Features {
  const { confidence, labels } = frame.source.syntax;
  const doubtOf = (token: number): number => (labels[token] === 'punct' ? 0 : 1 - (confidence[token] ?? 1));
  const kept = path.tokens.map(doubtOf);
  const afterGaps = path.tokens.filter((token, at) => at > 0 && token > path.tokens[at - 1] + 1);
  return {
    topDoubt: doubtOf(frame.top),
    keptDoubt: kept.reduce((sum, doubt) => sum + doubt),
    mostKeptDoubt: Math.max(...kept),
    mostCutDoubt: Math.max(0, ...cutsOf(frame, path.tokens).map(doubtOf)),
    mostJoinDoubt: Math.max(0, ...afterGaps.map(doubtOf)),
    neighbourDoubt: Math.max(doubtOf(path.tokens[0] - 1), doubtOf(path.tokens[path.tokens.length - 1] + 1)),
  };
}

/** Hashed patterns of the words around a draft: "announce" above it, "In this post" before it, what was cut from it. */
export function draftPatterns({ frame, path }: Draft): number[] {
  const { syntax } = frame.source;
  const { tokens, heads, labels, root } = syntax;
  const lemma = (at: number): number => (tokens[at] ? hashText(isName(tokens[at]) ? 'NNP' : tokens[at].lemma) : 0);
  const kind = hashText(frame.kind);
  const [opener, closer] = [path.tokens[0], path.tokens[path.tokens.length - 1]];
  const doer = doerOf(syntax, frame.top);
  const patterns = [
    mix(mix(10, kind), lemma(frame.top)),
    mix(mix(11, kind), lemma(governorOf(syntax, frame.top))),
    mix(mix(12, kind), hashText(labels[frame.top])),
    mix(mix(13, lemma(opener - 2)), lemma(opener - 1)),
    mix(mix(14, frame.source.sentence.tokens[0].hash), frame.source.sentence.tokens[1].hash),
    mix(15, lemma(root)),
    mix(mix(16, lemma(subjectOf(syntax, root))), tokens[root].tagId),
    mix(mix(17, tokens[closer].tagId), lemma(closer + 1)),
    mix(mix(22, kind), hashText(frame.source.sentence.block.kind)),
    mix(mix(23, kind), tokens[frame.top].tagId),
    mix(24, tokens[childOf(syntax, frame.top, 'det', 'poss')]?.hash ?? 0),
    mix(mix(25, kind), doer?.tag === 'PRP' ? doer.hash : (doer?.tagId ?? -1)),
    mix(mix(26, Number(hasModal(syntax, root))), Number(qualifiersOf(syntax, root).length > 0)),
    mix(mix(27, kind), tokens[closer + 1]?.tagId ?? -1),
    mix(mix(28, kind), tokens[opener - 1]?.tagId ?? -1),
  ];
  for (let at = 0; at < tokens.length; at++) {
    if (isName(tokens[at])) continue;
    if (at < opener && opener - at <= 10) patterns.push(mix(18, tokens[at].hash));
    else if (at > closer && at - closer <= 4) patterns.push(mix(29, tokens[at].hash));
  }
  for (const cut of cutsOf(frame, path.tokens)) {
    const label = hashText(labels[cut]);
    if (labels[cut] !== 'punct') patterns.push(mix(mix(19, label), lemma(heads[cut])), mix(mix(20, label), lemma(cut)));
  }
  for (const token of path.tokens) {
    if (token !== frame.top)
      patterns.push(mix(mix(mix(21, hashText(labels[token])), tokens[token].tagId), tokens[heads[token]].tagId));
  }
  return patterns;
}
