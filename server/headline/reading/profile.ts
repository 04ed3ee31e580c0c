import type { Article, Token } from '../../language/article';
import { isWord } from '../../language/words';
import { mix } from '../../model/hash';
import { setOf } from '../../markdown/text';
import { inSteps, type Steps } from '../../steps';
import { isName, isNoun } from './syntax';

const AUTHOR = setOf('i my me');
const TEAM = setOf('we our us');
const READER = setOf('you your');
const REPORTING = setOf('said says told according');
const REASONING = setOf('because why reason reasons');
const TUTORIAL = setOf('tutorial guide walkthrough walk step install configure learn setup instruction recipe');
export const LAUNCH = setOf('announce release launch introduce unveil publish available ship');
const NUMBERED = /^(?:(?:step|tip|no\.?)\s*)?#?(\d{1,2})\b[.):]?\s/i;
export const OPENING_SENTENCES = 6;
/** Per hundred words: a report has few pronouns of its writer and reader, and many past tenses. */
const NEWS = { mostPersonal: 0.4, leastPast: 1.5 };

/** What kind of article this is. Rates are per hundred words. */
export interface Profile {
  /** It reports events in the third person. */
  isNews: boolean;
  words: number;
  headings: number;
  /** N when the headings are numbered 1 to N, else 0. */
  numberedSections: number;
  authorRate: number;
  teamRate: number;
  readerRate: number;
  reportingRate: number;
  pastRate: number;
  nameRate: number;
  codeRate: number;
  tutorialRate: number;
  /** Words such as "announce" in the opening sentences. */
  launchCues: number;
  /** Words such as "because". */
  reasons: number;
  /** How often each pair of neighbouring words occurs, by `pairKey`. */
  pairs: Map<number, number>;
  /** Names that the article writes in lower case, such as "npm". */
  lowerNames: Set<string>;
  /** Words in capitals, by their letters: "U.S." under "US". */
  acronyms: Map<string, Token>;
}

/** Kept within V8's small integers, which a Map handles quickest. */
export const pairKey = (left: { hash: number }, right: { hash: number }): number => mix(left.hash, right.hash) >> 2;

function countNumberedSections({ blocks }: Article): number {
  const numbers = blocks.flatMap((block) => (block.kind === 'heading' && NUMBERED.exec(block.text)?.[1]) || []);
  return numbers.length >= 3 && numbers.every((number, at) => Number(number) === at + 1) ? numbers.length : 0;
}

export function* profileOf(article: Article): Steps<Profile> {
  const pairs = new Map<number, number>();
  const lowerNames = new Set<string>();
  const acronyms = new Map<string, Token>();
  let [words, author, team, reader, reporting, past, names, code, tutorial, launchCues, reasons, personal] = [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ];
  const isOwnVoice = article.blocks.map(({ kind, text }) => kind !== 'quote' && !text.includes('"'));
  yield* inSteps(article.sentences, (sentence) => {
    const before = author + team + reader;
    sentence.tokens.forEach((token, at) => {
      if (!isWord(token)) return;
      words++;
      if (at > 0) {
        const key = pairKey(sentence.tokens[at - 1], token);
        pairs.set(key, (pairs.get(key) ?? 0) + 1);
      }
      if (token.inCode) code++;
      const opensParagraph = at === 0 && sentence.block.kind === 'paragraph' && token.start === 0;
      if (token.text === token.lower && isNoun(token) && (isName(token) || opensParagraph)) lowerNames.add(token.lower);
      if (token.tag === 'VBD') past++;
      if (token.text !== token.lower && /^(?:[A-Z]\.?){2,6}$/.test(token.text))
        acronyms.set(token.text.replaceAll('.', ''), token);
      if (isName(token)) names++;
      else if (AUTHOR.has(token.lower)) author++;
      else if (TEAM.has(token.lower)) team++;
      else if (READER.has(token.lower)) reader++;
      else if (REPORTING.has(token.lower)) reporting++;
      else if (REASONING.has(token.lower)) reasons++;
      else if (TUTORIAL.has(token.lemma)) tutorial++;
      else if (sentence.index < OPENING_SENTENCES && LAUNCH.has(token.lemma)) launchCues++;
    });
    if (isOwnVoice[sentence.blockIndex]) personal += author + team + reader - before;
  });
  const rate = (count: number): number => (100 * count) / Math.max(1, words);
  return {
    isNews: rate(personal) <= NEWS.mostPersonal && rate(past) >= NEWS.leastPast && code === 0,
    words,
    headings: article.blocks.filter((block) => block.kind === 'heading').length,
    numberedSections: countNumberedSections(article),
    authorRate: rate(author),
    teamRate: rate(team),
    readerRate: rate(reader),
    reportingRate: rate(reporting),
    pastRate: rate(past),
    nameRate: rate(names),
    codeRate: rate(code),
    tutorialRate: rate(tutorial),
    launchCues,
    reasons,
    pairs,
    lowerNames,
    acronyms,
  };
}
