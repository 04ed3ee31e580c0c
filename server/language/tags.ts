/** The Penn Treebank tags, as spaCy writes them. Model files hold indices into this list. */
// prettier-ignore
export const TAGS: readonly string[] = [
  'NN', 'NNS', 'NNP', 'NNPS', 'VB', 'VBD', 'VBG', 'VBN', 'VBP', 'VBZ', 'MD', 'JJ', 'JJR', 'JJS', 'RB', 'RBR', 'RBS', 'RP',
  'IN', 'TO', 'CC', 'DT', 'PDT', 'CD', 'PRP', 'PRP$', 'POS', 'EX', 'WDT', 'WP', 'WP$', 'WRB', 'UH', 'FW', 'LS', 'XX',
  'SYM', '$', 'HYPH', 'NFP', ',', '.', ':', '``', "''", '-LRB-', '-RRB-',
];

/** For each tag id, whether the tag matches. */
export const tagsLike = (pattern: RegExp): readonly boolean[] => TAGS.map((tag) => pattern.test(tag));

export const IS_FINITE = tagsLike(/^(?:VB[DPZ]|MD)$/);
