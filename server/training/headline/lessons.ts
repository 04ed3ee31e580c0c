import type { HeadlineModel } from '../../headline/model';
import {
  articleInputs,
  draftInputs,
  FEATURE_COUNT,
  UNKNOWN_ORIGIN,
  wordingInputs,
  wordInputs,
} from '../../headline/ranking/inputs';
import { OUTPUTS, type Inputs, type Verdict } from '../../headline/ranking/network';
import { coverageFeatures } from '../../headline/ranking/surface-features';
import { candidatesOf, type Candidate } from '../../headline/search/candidates';
import { NO_STEERING } from '../../headline/search/steering';
import type { Token } from '../../language/article';
import { hashText } from '../../model/hash';
import { disguise } from '../judging/sheets';
import { createRandom, shuffle } from '../random';
import type { ReadArticle } from './read-task';
import { titleOverlap } from './title-overlap';

/** One article's examples, packed. NaN marks a feature or a target that an example lacks. */
export interface Lesson {
  source: string;
  /** The decoder's candidates come first, then bare titles. */
  candidateCount: number;
  values: Float32Array;
  patterns: Int32Array;
  patternEnds: Int32Array;
  targets: Float32Array;
}

/** Model-labelled marks, by `disguise`d headline. */
export type ArticleLabels = ReadonlyMap<string, Partial<Verdict>>;

interface Example {
  parts: Inputs[];
  targets: Partial<Verdict>;
}

/** The longest limit that a preset has. */
const MAX_LENGTH = 80;
const [CLOSEST, MOST_SALIENT, AT_RANDOM] = [5, 18, 9];
const JUDGED_AS_TITLES = 5;
/** Without labels, a candidate this close to the real title counts as usable. */
const USABLE_OVERLAP = 0.5;

function pack(source: string, examples: readonly Example[]): Lesson {
  const values = new Float32Array(examples.length * FEATURE_COUNT).fill(NaN);
  const patterns: number[] = [];
  const patternEnds = Int32Array.from(examples, ({ parts }, at) => {
    for (const part of parts) {
      values.set(part.values, at * FEATURE_COUNT + part.from);
      patterns.push(...Array.from(part.patterns));
    }
    return patterns.length;
  });
  const targets = Float32Array.from(
    examples.flatMap((example) => OUTPUTS.map((output) => example.targets[output] ?? NaN)),
  );
  const candidateCount = examples.filter(({ parts }) => !parts.includes(UNKNOWN_ORIGIN)).length;
  return { source, candidateCount, values, patterns: Int32Array.from(patterns), patternEnds, targets };
}

/** `titled` teaches from the real title; `judged` from the labels, if the article has any. */
export function lessonsOf(
  article: ReadArticle,
  model: Pick<HeadlineModel, 'lexicon' | 'decoderWeights'>,
  labels: ArticleLabels | undefined,
  corpusHasLabels: boolean,
): { titled: Lesson; judged?: Lesson } {
  const { reading, title, source } = article;
  const ofArticle = articleInputs(reading);
  const asTitle = (words: readonly Token[]): Inputs[] => [
    ofArticle,
    wordInputs(words, reading, model.lexicon),
    UNKNOWN_ORIGIN,
  ];
  const asCandidate = (candidate: Candidate): Inputs[] => [
    ofArticle,
    wordInputs(candidate.words, reading, model.lexicon),
    draftInputs(candidate.draft, reading, model.lexicon),
    wordingInputs(candidate, reading, model.lexicon),
  ];
  const candidates = candidatesOf(reading, model, { ...NO_STEERING, maxLength: MAX_LENGTH });
  const random = createRandom(hashText(article.id));
  const measured = candidates.map((candidate) => ({
    candidate,
    overlap: titleOverlap(candidate.words, title),
    promise: coverageFeatures(candidate.words, reading).expectedOverlap * (1 + 0.3 * random()),
  }));
  const sample = new Set([
    ...measured.toSorted((a, b) => b.overlap - a.overlap).slice(0, CLOSEST),
    ...measured.toSorted((a, b) => b.promise - a.promise).slice(0, MOST_SALIENT),
    ...shuffle(measured, random).slice(0, AT_RANDOM),
  ]);
  const titled: Example[] = [...sample].map(({ candidate, overlap }) => ({
    parts: asCandidate(candidate),
    targets: {
      overlap,
      ...(!corpusHasLabels && { usable: Number(overlap >= USABLE_OVERLAP), grammar: 1, unfaithful: 0 }),
    },
  }));
  titled.push({ parts: asTitle(title), targets: { usable: 0.8, grammar: 1, belongs: 1 } });
  if (article.shuffled) titled.push({ parts: asTitle(article.shuffled), targets: { usable: 0, grammar: 0 } });
  if (article.swapped) titled.push({ parts: asTitle(article.swapped), targets: { usable: 0, grammar: 1, belongs: 0 } });
  if (!labels) return { titled: pack(source, titled) };

  const judged: Example[] = [];
  for (const candidate of candidates) {
    const targets = labels.get(disguise(candidate.text));
    if (targets) judged.push({ parts: asCandidate(candidate), targets });
  }
  // The same marks on the bare words keep a writer's own title on the scale of the suggestions.
  for (const [text, words] of shuffle([...article.labelled], random).slice(0, JUDGED_AS_TITLES))
    judged.push({ parts: asTitle(words), targets: labels.get(disguise(text))! });
  return { titled: pack(source, titled), judged: pack(source, judged) };
}
