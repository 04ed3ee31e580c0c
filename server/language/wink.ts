/* eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported */
/// <reference path="./wink-nlp.d.ts" />
import model from 'wink-eng-lite-web-model';
import winkNLP, { type WinkMethods } from 'wink-nlp';
import createLexicon, { type WinkLexicon } from 'wink-nlp/src/cache.js';
import { hashText } from '../model/hash';

// wink remembers every new word for good, splits text differently once it has, and is quadratic in a word's length.
// So it is shown only words of its own lexicon, and a stand-in of the same kind for any other.

export type WordClass = 'NOUN' | 'VERB' | 'ADJ';

let loaded: { nlp: WinkMethods; lexicon: WinkLexicon } | undefined;

/** One instance serves every analyser: it holds no state, and the 21st instance in a process throws. */
function wink(): NonNullable<typeof loaded> {
  if (!loaded) {
    const core = (model.core as () => unknown)();
    loaded = {
      nlp: winkNLP({ ...model, core: () => core }, ['sbd', 'pos']),
      lexicon: createLexicon(core, model.featureFn),
    };
  }
  return loaded;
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
  const lemmatize = model.addons.lemmatize as (word: string, tag: WordClass, lexicon: object) => string;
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

/** What wink is shown in place of a token. */
export function standInFor(text: string, lower: string): string {
  if (isInDictionary(text)) return text;
  if (lower !== text && isInDictionary(lower)) return lower;
  return STAND_INS.find(([pattern]) => pattern.test(text))?.[1] ?? '%';
}

interface WinkReading {
  /** The hash of each token's universal tag. */
  coarseTags: number[];
  /** The index after each sentence's last token. */
  sentenceEnds: number[];
}

export function readWithWink(standIns: readonly string[]): WinkReading {
  const { nlp } = wink();
  const document = nlp.readDoc(standIns.join(' '));
  const spans = document.sentences().out(nlp.its.span) as unknown as [number, number][];
  return {
    coarseTags: document.tokens().out(nlp.its.pos).map(hashText),
    sentenceEnds: spans.map(([, last]) => last + 1),
  };
}
