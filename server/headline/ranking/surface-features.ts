// What can be told from a headline's words and the article alone. These serve the author's own title too.
import type { Token } from '../../language/article';
import { isContentWord, isStopWord, isWord } from '../../language/words';
import { mix } from '../../model/hash';
import { bareRate, EDGE, pairAffinity, titleCount, type Lexicon } from '../lexicon';
import { pairKey } from '../reading/profile';
import { salienceOf, type Reading } from '../reading/reading';
import { bitCount, FIRST_SENTENCE, HEADINGS, OPENING } from '../reading/regions';
import { isName, isNoun, isVerb } from '../reading/syntax';

export type Features = Record<string, number>;

const USUAL_TITLE_WORDS = 6.5;
const WEAK_SALIENCE = 0.06;
/** Rarer words stand for their tag in word patterns. */
const COMMON_IN_TITLES = 25;

export function articleFeatures(reading: Reading): Features {
  const { profile, topStems, topicSalience, topics } = reading;
  return {
    isNews: Number(profile.isNews),
    articleWords: profile.words,
    headings: profile.headings,
    authorRate: profile.authorRate,
    teamRate: profile.teamRate,
    readerRate: profile.readerRate,
    reportingRate: profile.reportingRate,
    pastRate: profile.pastRate,
    nameRate: profile.nameRate,
    codeRate: profile.codeRate,
    tutorialRate: profile.tutorialRate,
    launchCues: profile.launchCues,
    reasonRate: (100 * profile.reasons) / profile.words,
    topicSalience,
    topSalience: salienceOf(reading, topStems[0]),
    topNameSalience: topics[0]?.isName ? topics[0].salience : 0,
  };
}

export function coverageFeatures(words: readonly Token[], reading: Reading): Features {
  const stems: string[] = [];
  let [sum, most, least, weak, unused, rare, repeated, idf, mostIdf, frequency, titleRate, names] = [
    0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ];
  let [mass, squares] = [0, 0];
  for (const word of words) {
    if (!isWord(word) || (isStopWord(word.lower) && !isContentWord(word))) continue;
    if (stems.includes(word.stem)) {
      repeated++;
      continue;
    }
    stems.push(word.stem);
    const stats = reading.words.get(word.stem);
    if (!stats) {
      unused++;
      continue;
    }
    sum += stats.salience;
    most = Math.max(most, stats.salience);
    least = Math.min(least, stats.salience);
    idf += stats.idf;
    mostIdf = Math.max(mostIdf, stats.idf);
    frequency += Math.log(stats.frequency);
    titleRate += stats.titleRate;
    mass += stats.frequency * stats.idf;
    squares += stats.salience ** 2;
    if (stats.salience < WEAK_SALIENCE) weak++;
    if (stats.frequency === 1) rare++;
    if (isName(word)) names++;
  }
  const missed = reading.topStems.filter((stem) => !stems.includes(stem));
  let [keywordCover, keywordsSplit, keywordTotal] = [0, 0, 1];
  for (const { stems: parts, score } of reading.keywords) {
    const held = parts.filter((stem) => stems.includes(stem)).length;
    keywordTotal += score;
    if (held === parts.length) keywordCover += score;
    else if (held > 0) keywordsSplit += score;
  }
  const topicsHeld = reading.topics.map((topic) => Number(topic.words.every(({ stem }) => stems.includes(stem))));
  const count = Math.max(1, stems.length);
  return {
    contentWords: stems.length,
    salience: sum,
    salienceShare: sum / (reading.topicSalience + 0.01),
    expectedOverlap: (2 * sum) / (words.length + USUAL_TITLE_WORDS),
    meanSalience: sum / count,
    mostSalience: most,
    leastSalience: least,
    weakWords: weak,
    unusedWords: unused,
    rareWords: rare,
    repeatedWords: repeated,
    idf,
    mostIdf,
    frequency,
    meanFrequency: frequency / count,
    massShare: mass / reading.profile.words,
    squaredSalience: squares,
    meanTitleRate: titleRate / count,
    names,
    topStemsHeld: reading.topStems.length - missed.length,
    bestMissedRank: reading.topStems.indexOf(missed[0]),
    bestMissed: salienceOf(reading, missed[0]),
    secondMissed: salienceOf(reading, missed[1]),
    keywordCover: keywordCover / keywordTotal,
    keywordsSplit: keywordsSplit / keywordTotal,
    topKeywordHeld: Number(reading.keywords[0]?.stems.every((stem) => stems.includes(stem)) ?? 0),
    topicHeld: topicsHeld[0] ?? -1,
    topicsMissed: topicsHeld.filter((isHeld) => !isHeld).length,
  };
}

/** A title of another post of the same site shares its common words, but not its names, numbers and rare words. */
export function strangerFeatures(words: readonly Token[], reading: Reading, lexicon: Lexicon): Features {
  let [used, unused, rarestUsed, rarestUnused, names, numbers] = [0, 0, 0, 0, 0, 0];
  for (const word of words) {
    if (!isContentWord(word)) continue;
    const rarity = Math.log(lexicon.titleWords / (titleCount(lexicon, word.hash) + 2));
    if (reading.words.has(word.stem)) {
      used += rarity;
      rarestUsed = Math.max(rarestUsed, rarity);
      continue;
    }
    unused += rarity;
    rarestUnused = Math.max(rarestUnused, rarity);
    if (/\d/.test(word.text)) numbers++;
    else if (isName(word)) names++;
  }
  return {
    unusedShare: unused / (used + unused + 1),
    rarestUsed,
    rarestUnused,
    unusedNames: names,
    unusedNumbers: numbers,
  };
}

/** A main subject recurs all through the article, with its words together; a side detail stays in one place. */
export function spreadFeatures(words: readonly Token[], { regions }: Reading): Features {
  let [count, spread, leastSpread, inHeadings, inFirst, inOpening, inClosing] = [0, 0, 1, 0, 0, 0, 0];
  let [once, twice, thrice] = [0, 0, 0];
  for (const word of words) {
    const bits = regions.ofStem.get(word.stem);
    if (bits === undefined || isStopWord(word.lower)) continue;
    const share = bitCount(bits & ~HEADINGS) / Math.max(1, regions.count);
    count++;
    spread += share;
    leastSpread = Math.min(leastSpread, share);
    inHeadings += Number((bits & HEADINGS) !== 0);
    inFirst += Number((bits & FIRST_SENTENCE) !== 0);
    inOpening += Number((bits & OPENING) !== 0);
    inClosing += Number(bits >> Math.max(1, regions.count - 2) !== 0);
    thrice |= twice & bits;
    twice |= once & bits;
    once |= bits;
  }
  const [perWord, perRegion] = [1 / Math.max(1, count), 1 / Math.max(1, regions.count)];
  return {
    meanSpread: spread * perWord,
    leastSpread,
    inHeadings: inHeadings * perWord,
    inFirstSentence: inFirst * perWord,
    inOpening: inOpening * perWord,
    inClosing: inClosing * perWord,
    regionsWithOne: bitCount(once) * perRegion,
    regionsWithTwo: bitCount(twice) * perRegion,
    regionsWithThree: bitCount(thrice) * perRegion,
  };
}

export function fluencyFeatures(words: readonly Token[], { profile }: Reading, lexicon: Lexicon): Features {
  let [
    affinity,
    leastAffinity,
    recurring,
    unseen,
    characters,
    nounRun,
    longestNounRun,
    prepositions,
    verbs,
    pronouns,
    numbers,
  ] = [0, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    characters += word.text.length + Number(word.spaceBefore && at > 0);
    nounRun = isNoun(word) ? nounRun + 1 : 0;
    longestNounRun = Math.max(longestNounRun, nounRun);
    if (word.tag === 'IN') prepositions++;
    else if (word.tag === 'CD') numbers++;
    else if (word.tag.startsWith('PRP')) pronouns++;
    else if (isVerb(word)) verbs++;
    if (at === 0) continue;
    const pair = pairAffinity(lexicon, words[at - 1].hash, word.hash);
    affinity += pair;
    leastAffinity = Math.min(leastAffinity, pair);
    const count = profile.pairs.get(pairKey(words[at - 1], word)) ?? 0;
    if (count === 0) unseen++;
    else if (count > 1) recurring += Math.log(count);
  }
  const last = words[words.length - 1];
  return {
    words: words.length,
    characters,
    meanAffinity: affinity / Math.max(1, words.length - 1),
    leastAffinity,
    openingAffinity: pairAffinity(lexicon, EDGE, words[0].hash),
    closingAffinity: pairAffinity(lexicon, last.hash, EDGE),
    closingBareRate: bareRate(lexicon, last),
    recurringPairs: recurring,
    unseenPairs: unseen,
    unseenShare: unseen / Math.max(1, words.length - 1),
    longestNounRun,
    prepositions,
    verbs,
    pronouns,
    numbers,
  };
}

/** Hashed patterns of words and tags. */
export function wordPatterns(words: readonly Token[], lexicon: Lexicon): number[] {
  const patterns = [mix(4, words[0].tagId), mix(5, words[words.length - 1].tagId)];
  let [olderTag, newerTag, before] = [-1, -1, EDGE];
  for (let at = 0; at <= words.length; at++) {
    const word = words[at] as Token | undefined;
    const tag = word?.tagId ?? -2;
    const unit = !word ? EDGE : titleCount(lexicon, word.hash) >= COMMON_IN_TITLES && !isName(word) ? word.hash : tag;
    patterns.push(mix(mix(1, before), unit), mix(mix(mix(2, olderTag), newerTag), tag));
    if (word && !isName(word)) patterns.push(mix(3, word.hash));
    [olderTag, newerTag, before] = [newerTag, tag, unit];
  }
  return patterns;
}
