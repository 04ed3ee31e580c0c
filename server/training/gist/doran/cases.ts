// The training cases and the classifier: Doran et al. (2004), sections 2.1 and 2.2.
import { Column, WIDTH } from '../../../gist/columns';
import { consultLexicon, type Lexicon } from '../../../gist/lexicon';
import { extractFeatures } from '../../../gist/model';
import type { Terms } from '../../../gist/terms';
import type { WordNet } from '../../../gist/wordnet';
import type { Analyser, Article } from '../../../language/article';
import { predictForest, type Forest } from '../../../model/trees';
import { runToEnd } from '../../../steps';
import { trainClassifier } from '../../trees/classifier';
import { termStems } from '../examples';

/** In the order of their columns. */
export const FEATURES = ['tf', 'idf', 'position', 'Lex', 'Noun', 'Verb', 'Adj', 'Noun Compound'] as const;
export type Feature = (typeof FEATURES)[number];

export interface Resources {
  analyser: Analyser;
  wordNet: WordNet;
  /** For idf alone. */
  lexicon: Lexicon;
}

/** One noun, verb or adjective of a story. */
export interface Case {
  term: number;
  features: Float32Array;
  /** How many of the summaries have it: its class. A story with one title has two classes. */
  summaries: number;
}

export interface Story {
  article: Article;
  terms: Terms;
  references: readonly string[];
  /** In order of first use. */
  cases: Case[];
}

export function makeStory(
  { article, references }: Pick<Story, 'article' | 'references'>,
  { analyser, wordNet, lexicon }: Resources,
  longerPathStrength?: number,
): Story {
  const { table } = runToEnd(extractFeatures(article, wordNet, longerPathStrength));
  consultLexicon(table, lexicon);
  const summaries = references.map((reference) => termStems(analyser.readTitle(reference, article)));
  const cases = table.stems.flatMap((stem, term) => {
    const features = table.rows.slice(term * WIDTH, term * WIDTH + FEATURES.length);
    for (let flag = Column.Noun; flag <= Column.Compound; flag++) features[flag] = Math.ceil(features[flag]);
    if (features[Column.Noun] + features[Column.Verb] + features[Column.Adjective] === 0) return [];
    return { term, features, summaries: summaries.filter((stems) => stems.has(stem)).length };
  });
  const { stems, termAt, sentenceStarts } = table;
  return { article, terms: { stems, termAt, sentenceStarts }, references, cases };
}

/** The story as a system that lacks one feature would see it. */
export function withoutFeature(story: Story, feature: Feature): Story {
  const column = FEATURES.indexOf(feature);
  return { ...story, cases: story.cases.map((word) => ({ ...word, features: word.features.with(column, 0) })) };
}

export function trainTree(cases: readonly Case[]): Forest {
  const rows = new Float32Array(cases.length * FEATURES.length);
  cases.forEach(({ features }, i) => rows.set(features, i * FEATURES.length));
  return trainClassifier({ rows, width: FEATURES.length, classes: cases.map(({ summaries }) => summaries) });
}

/** How well the tree tells the words that are in any summary from those in none. */
export function classifierAccuracy(tree: Forest, cases: readonly Case[]): { recall: number; precision: number } {
  const chosen = cases.filter(({ features }) => predictForest(tree, features) > 0);
  const positives = (among: readonly Case[]): number => among.filter(({ summaries }) => summaries > 0).length;
  return { recall: positives(chosen) / (positives(cases) || 1), precision: positives(chosen) / (chosen.length || 1) };
}
