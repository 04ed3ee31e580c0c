// The parts of wink that its packages ship without types. They are internal, so both versions are pinned.
declare module 'wink-nlp/src/cache.js' {
  export interface WinkLexicon {
    /** One id for a word, several numbers for a contraction. */
    lookup(text: string): number[] | null;
    add(text: string, tokenType: number): number;
    /** Ids from here on belong to added words. */
    intrinsicSize(): number;
    /** Whether `text` is a dictionary form with that universal tag. */
    hasSamePOS(text: string, tag: string): boolean;
    property(id: number, name: 'lexemeCID'): number;
    /** The id of the lower-case, American spelling. */
    normal(id: number): number;
    mappedSpelling(id: number): number;
    posOf(id: number): number;
    value(id: number): string;
  }
  export default function createLexicon(core: unknown, features: unknown): WinkLexicon;
}

declare module 'wink-nlp/src/automaton.js' {
  export type Match = [first: number, last: number, name: string];
  export interface Automaton {
    importJSON(json: string): void;
    recognize(symbols: number[], transformer: unknown, packedTokens: number[]): Match[];
  }
  export default function createAutomaton(lexicon: unknown, ignoredWord?: string): Automaton;
}

declare module 'wink-eng-lite-web-model/dist/load-*.js' {
  export default function load(): {
    machines: string[];
    transformers: unknown[];
    /** Of the tagger's model: applies its matches to the tags. */
    updater(matches: unknown, lexicon: unknown, tags: number[], normals: number[]): void;
  };
}

declare module 'wink-eng-lite-web-model/dist/lemmatize.js' {
  export default function lemmatize(word: string, tag: string, lexicon: { hasSamePOS(): boolean }): string;
}

declare module 'wink-eng-lite-web-model/dist/feature.js';

declare module 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json' {
  type Names = { list: string[]; hash: Record<string, number> };
  const packed: {
    lexicon: string;
    xpansions: string;
    packing: object;
    pos: Names;
    tcat: Names;
    features: Record<'lexeme' | 'posClusters', { list: string[] }>;
  };
  export default packed;
}
