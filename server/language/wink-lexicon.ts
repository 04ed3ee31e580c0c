// Opens wink's lexicon. Its own loader copies the whole model and makes an object with 87,000 keys, which takes longer
// than the rest of a first request.
import packed from 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json';
import features from 'wink-eng-lite-web-model/dist/feature.js';
import createLexicon, { type WinkLexicon } from 'wink-nlp/src/cache.js';
import { hashText } from '../model/hash';

const SLOTS = 2 ** 18;

/** Finds a word's place in a list, through an open-addressed table. */
function finderOf(words: readonly string[]): (word: string) => number | undefined {
  const places = new Int32Array(SLOTS).fill(-1);
  for (let place = 0; place < words.length; place++) {
    let slot = hashText(words[place]) & (SLOTS - 1);
    while (places[slot] >= 0) slot = (slot + 1) & (SLOTS - 1);
    places[slot] = place;
  }
  return (word) => {
    for (let slot = hashText(word) & (SLOTS - 1); places[slot] >= 0; slot = (slot + 1) & (SLOTS - 1)) {
      if (words[places[slot]] === word) return places[slot];
    }
    return undefined;
  };
}

function fromBase64(text: string): Uint32Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Uint32Array(bytes.buffer);
}

export const COARSE_TAGS = packed.pos.list;

export interface OpenLexicon extends WinkLexicon {
  /** The id of one of wink's own words, unless it is a contraction. */
  idOf(word: string): number | undefined;
}

/** Adds those of `extraWords` that it lacks. */
export function openLexicon(extraWords: readonly string[]): OpenLexicon {
  const list = [...packed.features.lexeme.list];
  const find = finderOf(list);
  const added: Record<string, number> = Object.create(null);
  const hash = new Proxy(added, { get: (_, word: string) => find(word) ?? added[word] });
  const tagSets = packed.features.posClusters.list.map(
    (tags) => new Set(tags.split('_').map((tag) => packed.pos.hash[tag] ?? 0)),
  );
  const model = {
    ...packed,
    lexicon: fromBase64(packed.lexicon),
    xpansions: fromBase64(packed.xpansions),
    // All that the sentence splitter and the tagger ask of an added word.
    packing: { ...packed.packing, efList: ['isAbbrev', 'pos'] },
    features: {
      ...packed.features,
      lexeme: { list, hash, index: list.length, intrinsicSize: list.length },
      posClusters: { list: tagSets },
    },
  };
  const lexicon = createLexicon(model, features);
  for (const word of extraWords) if (!lexicon.lookup(word)) lexicon.add(word, packed.tcat.hash.word);
  const idOf = (word: string): number | undefined => {
    const id = find(word);
    return id === undefined || lexicon.property(id, 'isContraction') ? undefined : id;
  };
  return { ...lexicon, idOf };
}
