import { DEFAULT_MAX_LENGTH } from '../../analysis';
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
import { candidatesOf, type Candidate } from '../../headline/search/candidates';
import { NO_STEERING } from '../../headline/search/steering';
import type { Token } from '../../language/article';
import { hashText } from '../../model/hash';
import { disguise } from '../judging/sheets';
import { createRandom, shuffle } from '../random';
import { agreementWith } from './agreement';
import type { ReadArticle } from './read-task';
import { labelledAmong, sampleOf } from './sample';

/** One article's examples, packed. NaN marks a feature or a target that an example lacks. */
export interface Lesson {
  source: string;
  /** The decoder's candidates come first, then bare titles. */
  candidateCount: number;
  values: Float32Array;
  patterns: Int32Array;
  patternEnds: Int32Array;
  targets: Float32Array;
  /** Of each candidate with the headlines that were written for the article. Empty if none were. */
  agreements: number[][];
}

/** The measured features of one candidate. */
export const featuresOf = ({ values }: Lesson, example: number): Float32Array =>
  values.subarray(example * FEATURE_COUNT, (example + 1) * FEATURE_COUNT).map((value) => value || 0);

export const targetOf = ({ targets }: Lesson, example: number, output: number): number =>
  targets[example * OUTPUTS.length + output];

/** Model-labelled marks, by `disguise`d headline. */
export type ArticleLabels = ReadonlyMap<string, Partial<Verdict>>;

interface Example {
  parts: Inputs[];
  targets: Partial<Verdict>;
  agreement?: number[];
}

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
  const agreements = examples.flatMap(({ agreement }) => (agreement ? [agreement] : []));
  return { source, candidateCount, values, patterns: Int32Array.from(patterns), patternEnds, targets, agreements };
}

/** `titled` teaches from the real title; `judged` from the labels, if the article has any. */
export function lessonsOf(
  article: ReadArticle,
  model: Pick<HeadlineModel, 'lexicon' | 'decoderWeights'>,
  labels: ArticleLabels | undefined,
  corpusHasLabels: boolean,
): { titled: Lesson; judged?: Lesson } {
  const { reading, title, written, source } = article;
  const ofArticle = articleInputs(reading);
  const asTitle = (words: readonly Token[]): Inputs[] => [
    ofArticle,
    wordInputs(words, reading, model.lexicon),
    UNKNOWN_ORIGIN,
  ];
  const agreementOf = agreementWith([title, ...written]);
  const asCandidate = (candidate: Candidate, targetsOf: (overlap: number) => Partial<Verdict>): Example => {
    const { overlap, measures } = agreementOf(candidate.words);
    return {
      parts: [
        ofArticle,
        wordInputs(candidate.words, reading, model.lexicon),
        draftInputs(candidate.draft, reading, model.lexicon),
        wordingInputs(candidate, reading, model.lexicon),
      ],
      targets: targetsOf(overlap),
      agreement: written.length > 0 ? measures : undefined,
    };
  };
  // Labels and written headlines keep to the default limit. Real titles are often longer.
  const limits = { ...NO_STEERING, maxLength: DEFAULT_MAX_LENGTH[written.length > 0 ? 'blog' : 'news'] };
  const plain = candidatesOf(reading, model, limits);
  const random = createRandom(hashText(article.id));
  const titled = sampleOf(plain, reading, limits, random).map((candidate) =>
    asCandidate(candidate, (overlap) => ({
      overlap,
      ...(!corpusHasLabels && { usable: Number(overlap >= USABLE_OVERLAP), grammar: 1, unfaithful: 0 }),
    })),
  );
  titled.push({ parts: asTitle(title), targets: { usable: 0.8, grammar: 1, belongs: 1 } });
  if (article.shuffled) titled.push({ parts: asTitle(article.shuffled), targets: { usable: 0, grammar: 0 } });
  if (article.swapped) titled.push({ parts: asTitle(article.swapped), targets: { usable: 0, grammar: 1, belongs: 0 } });
  if (!labels) return { titled: pack(source, titled) };

  const judged = labelledAmong(plain, reading, limits, [...labels.keys()]).map((candidate) =>
    asCandidate(candidate, () => labels.get(disguise(candidate.text))!),
  );
  // The same marks on the bare words keep a writer's own title on the scale of the suggestions.
  for (const [text, words] of shuffle([...article.labelled], random).slice(0, JUDGED_AS_TITLES))
    judged.push({ parts: asTitle(words), targets: labels.get(disguise(text))! });
  return { titled: pack(source, titled), judged: pack(source, judged) };
}
