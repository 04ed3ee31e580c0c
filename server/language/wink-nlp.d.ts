// The parts of wink that its packages ship without types. They are internal, so both versions are pinned.
declare module 'wink-nlp/src/cache.js' {
  export interface WinkLexicon {
    /** One id for a word, several numbers for a contraction. */
    lookup(text: string): number[] | null;
    add(text: string, tokenType: number): number;
    /** Whether the word can take that universal tag. */
    isMemberPOS(id: number, tag: number): boolean;
    property(id: number, name: 'lexemeCID' | 'isContraction' | 'isBaseForm'): number;
    /** The id of the lower-case, American spelling. */
    normal(id: number): number;
    mappedSpelling(id: number): number;
    posOf(id: number): number;
  }
  export default function createLexicon(core: unknown, features: unknown): WinkLexicon;
}

declare module 'wink-eng-lite-web-model/dist/load-*.js' {
  export default function load(): {
    machines: string[];
    /** Each gives the symbol that the machines read for a token: a hint from the lexicon, or else `symbol`. */
    transformers: ((symbol: number, lexicon: unknown, packedTokens: number[], index: number) => number)[];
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
