/* eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported */
/// <reference path="./wink-nlp.d.ts" />
import lemmatize from 'wink-eng-lite-web-model/dist/lemmatize.js';
import loadTagger from 'wink-eng-lite-web-model/dist/load-pos-model.js';
import loadSplitter from 'wink-eng-lite-web-model/dist/load-sbd-model.js';
import { hashText } from '../model/hash';
import { Automaton } from './automaton';
import { COARSE_TAGS, openLexicon, type OpenLexicon } from './wink-lexicon';

// wink's tokeniser remembers every new word for good, splits text differently once it has, and is quadratic in a
// word's length. So its automata are run here instead: on words in its lexicon, and on a stand-in for any other.

export type WordClass = 'NOUN' | 'VERB' | 'ADJ';

const SPLITTER = loadSplitter();
const TAGGER = loadTagger();
const COARSE_HASHES = COARSE_TAGS.map(hashText);
const NOUN = COARSE_TAGS.indexOf('NOUN');

/** What wink's automata need to know of a word. */
export interface StandIn {
  /** The id of its lower-case, American spelling. */
  normal: number;
  usualTag: number;
  /** What the taggers read in place of its tag, or 0. */
  taggerHint: number;
  splitterSymbol: number;
}

let loaded: { lexicon: OpenLexicon; splitter: Automaton; taggers: Automaton[] } | undefined;

/** One instance serves every analyser, since it holds no state. */
function wink(): NonNullable<typeof loaded> {
  return (loaded ??= {
    lexicon: openLexicon(STAND_INS.map(([, word]) => word)),
    splitter: new Automaton(SPLITTER.machines[0]),
    taggers: TAGGER.machines.map((machine) => new Automaton(machine)),
  });
}

const lexiconId = (text: string): number | undefined => wink().lexicon.idOf(text);

export function isInDictionary(lower: string): boolean {
  return lexiconId(lower) !== undefined;
}

/** Numbers the set of universal tags that a word can take; -1 for an unknown word. */
export function dictionaryClass(lower: string): number {
  const id = lexiconId(lower);
  return id === undefined ? -1 : wink().lexicon.property(id, 'lexemeCID');
}

export function isDictionaryForm(lower: string, wordClass: WordClass): boolean {
  const { lexicon } = wink();
  const id = lexiconId(lower);
  if (id === undefined || !lexicon.property(id, 'isBaseForm')) return false;
  return lexicon.isMemberPOS(id, COARSE_TAGS.indexOf(wordClass));
}

/** The lemma from wink's lists of irregular forms, else the word itself. */
export function irregularLemma(lower: string, wordClass: WordClass): string {
  return lemmatize(lower, wordClass, { hasSamePOS: () => false });
}

const STAND_INS: readonly [RegExp, string][] = [
  [/^[.!?]*[!?]$/, '!'],
  [/^\.+$/, '...'],
  [/\p{L}\.$/u, 'U.S.'],
  [/^\p{Lu}/u, 'Smith'],
  [/^\p{N}/u, '10'],
  [/\p{L}/u, 'thing'],
];

/** The word that wink is shown in place of a token. */
export function standInFor(text: string, lower: string): StandIn {
  const { lexicon } = wink();
  const id =
    lexiconId(text) ??
    lexiconId(lower) ??
    lexicon.lookup(STAND_INS.find(([pattern]) => pattern.test(text))?.[1] ?? '%')![0];
  const normal = lexicon.normal(id);
  const afterSpace = [id, 1];
  return {
    normal,
    usualTag: lexicon.posOf(lexicon.mappedSpelling(id)) || NOUN,
    taggerHint: TAGGER.transformers[0](0, lexicon, afterSpace, 0),
    splitterSymbol: SPLITTER.transformers[0](normal, lexicon, afterSpace, 0),
  };
}

interface WinkReading {
  /** The hash of each token's universal tag. */
  coarseTags: number[];
  /** The index after each token that seems to end a sentence. */
  sentenceEnds: number[];
}

/** What wink's `readDoc` finds in these words with spaces between them. A test holds the two together. */
export function readWithWink(words: readonly StandIn[]): WinkReading {
  const { lexicon, splitter, taggers } = wink();
  const tags = words.map(({ usualTag }) => usualTag);
  for (const tagger of taggers) {
    for (const { at, value: tag } of tagger.find(words.map(({ taggerHint }, i) => taggerHint || tags[i]))) {
      // A negative tag applies even to a word that is not known to take it.
      if (tag < 0 || lexicon.isMemberPOS(words[at].normal, tag)) tags[at] = Math.abs(tag);
    }
  }
  return {
    coarseTags: tags.map((tag) => COARSE_HASHES[tag]),
    sentenceEnds: splitter.find(words.map(({ splitterSymbol }) => splitterSymbol)).map(({ at }) => at + 1),
  };
}
