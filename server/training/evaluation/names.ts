// Kept apart, so that the command line can list these without loading what they name.

/** The four baselines of the HEADS paper. */
export const BASELINE_NAMES = ['first-sentence', 'hmm', 'word-graph', 'keywords'] as const;
export const SYSTEM_NAMES = ['heads', 'author', 'lead', 'paper', ...BASELINE_NAMES] as const;
export type SystemName = (typeof SYSTEM_NAMES)[number];

export const PAPER_PARTS = ['heads', 'correlations', 'doran'] as const;
export type PaperPart = (typeof PAPER_PARTS)[number];
