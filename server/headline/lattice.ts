/** The scores of every step that a headline can take over `size` tokens. -Infinity forbids a step. */
export interface Lattice {
  size: number;
  /** Tag id of each token, below `tagCount - 1`. */
  tags: Uint8Array;
  /** The last id, `tagCount - 1`, stands for "before the headline". */
  tagCount: number;
  /** Opening the headline with token i. */
  start: Float64Array;
  /** Taking token i straight after token j < i, at `i * size + j`. */
  step: Float64Array;
  /** Closing the headline after token i. */
  end: Float64Array;
  /** Tag c after tags a and b, at `(a * tagCount + b) * tagCount + c`. */
  trigram: Float32Array;
  /** Taking any token as word number l + 1. Its length is the most tokens that a headline may have. */
  position: Float64Array;
}

/** A headline as the indices of its tokens: the paper's bitmap. */
export interface Path {
  tokens: number[];
  score: number;
}
