// wink's lexicon, which the package ships without types.
declare module 'wink-nlp/src/cache.js' {
  export interface WinkLexicon {
    /** One id for a word, several numbers for a contraction. */
    lookup(text: string): number[] | null;
    /** Ids from here on belong to words that wink has met since it loaded. */
    intrinsicSize(): number;
    /** Whether `text` is a dictionary form with that universal tag. */
    hasSamePOS(text: string, tag: string): boolean;
    property(id: number, name: 'lexemeCID'): number;
  }
  export default function createLexicon(core: unknown, featureFn: unknown): WinkLexicon;
}
