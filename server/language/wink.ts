/* eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported */
/// <reference path="./wink-nlp.d.ts" />
import lemmatize from 'wink-eng-lite-web-model/dist/lemmatize.js';
import loadTagger from 'wink-eng-lite-web-model/dist/load-pos-model.js';
import loadSplitter from 'wink-eng-lite-web-model/dist/load-sbd-model.js';
import createAutomaton, { type Automaton } from 'wink-nlp/src/automaton.js';
import type { WinkLexicon } from 'wink-nlp/src/cache.js';
import { hashText } from '../model/hash';
import { COARSE_TAGS, openLexicon } from './wink-lexicon';

// wink's tokeniser remembers every new word for good, splits text differently once it has, and is quadratic in a
// word's length. So its automata are run on ids instead: of words in its lexicon, and of a stand-in for any other.

export type WordClass = 'NOUN' | 'VERB' | 'ADJ';

const SPLITTER = loadSplitter();
const TAGGER = loadTagger();
const COARSE_HASHES = COARSE_TAGS.map(hashText);
const NOUN = COARSE_TAGS.indexOf('NOUN');

let loaded: { lexicon: WinkLexicon; splitter: Automaton; taggers: Automaton[] } | undefined;

/** One instance serves every analyser, since it holds no state. */
function wink(): NonNullable<typeof loaded> {
  if (loaded) return loaded;
  const lexicon = openLexicon(STAND_INS.map(([, word]) => word));
  const automatonOf = (machine: string, ignoredWord?: string): Automaton => {
    const automaton = createAutomaton(lexicon, ignoredWord);
    automaton.importJSON(machine);
    return automaton;
  };
  const taggers = TAGGER.machines.map((machine) => automatonOf(machine, lexicon.value(0)));
  return (loaded = { lexicon, splitter: automatonOf(SPLITTER.machines[0]), taggers });
}

function lexiconId(text: string): number | undefined {
  const { lexicon } = wink();
  const ids = lexicon.lookup(text);
  return ids?.length === 1 && ids[0] < lexicon.intrinsicSize() ? ids[0] : undefined;
}

export function isInDictionary(lower: string): boolean {
  return lexiconId(lower) !== undefined;
}

/** Numbers the set of universal tags that a word can take; -1 for an unknown word. */
export function dictionaryClass(lower: string): number {
  const id = lexiconId(lower);
  return id === undefined ? -1 : wink().lexicon.property(id, 'lexemeCID');
}

export function isDictionaryForm(lower: string, wordClass: WordClass): boolean {
  return wink().lexicon.hasSamePOS(lower, wordClass);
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

/** The id that wink is shown in place of a token. */
export function standInFor(text: string, lower: string): number {
  return (
    lexiconId(text) ??
    lexiconId(lower) ??
    wink().lexicon.lookup(STAND_INS.find(([pattern]) => pattern.test(text))?.[1] ?? '%')![0]
  );
}

interface WinkReading {
  /** The hash of each token's universal tag. */
  coarseTags: number[];
  /** The index after each token that seems to end a sentence. */
  sentenceEnds: number[];
}

/** What wink's `readDoc` finds in these words with spaces between them. A test holds the two together. */
export function readWithWink(standIns: readonly number[]): WinkReading {
  const { lexicon, splitter, taggers } = wink();
  const [packedTokens, normals, tags]: number[][] = [[], [], []];
  for (const id of standIns) {
    packedTokens.push(id, normals.length > 0 ? 1 : 0, 0, 0);
    normals.push(lexicon.normal(id));
    tags.push(lexicon.posOf(lexicon.mappedSpelling(id)) || NOUN);
  }
  for (const tagger of taggers) {
    TAGGER.updater(tagger.recognize(tags, TAGGER.transformers[0], packedTokens), lexicon, tags, normals);
  }
  return {
    coarseTags: tags.map((tag) => COARSE_HASHES[tag]),
    sentenceEnds: splitter.recognize(normals, SPLITTER.transformers[0], packedTokens).map(([first]) => first + 1),
  };
}
