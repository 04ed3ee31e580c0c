// Apart from systems.ts, so that the command line can list them without loading any.

/** The four baselines of the HEADS paper. */
export const BASELINE_NAMES = ['first-sentence', 'hmm', 'word-graph', 'keywords'] as const;
export const SYSTEM_NAMES = ['heads', 'author', 'lead', 'paper', ...BASELINE_NAMES] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];
