// Gist generation: Doran et al. (2004), sections 2.3 and 3.1.
import { Column } from '../../../gist/columns';
import { forEachNounPhrase } from '../../../gist/phrases';
import { isNoun, NO_TERM } from '../../../gist/terms';
import { byteLength, GIST_BYTES, isGivenName } from '../../../gist/text';
import { isRelationalAdjective } from '../../../gist/wordnet';
import type { Token } from '../../../language/article';
import { predictForest, type Forest } from '../../../model/trees';
import { FEATURES, type Case, type Resources, type Story } from './cases';

export const RUNS = ['130', '131', '132'] as const;
export type Run = (typeof RUNS)[number];

const GIST_WORDS = 10;
/** A word completes a compound only if its aggregate score is among so many of the best. */
const HIGH_SCORING = 20;

interface Word extends Case {
  /** At its first use. */
  token: Token;
  sentence: number;
  place: number;
  predicted: number;
  aggregate: number;
}

/** The sum of the features, each scaled to the story's greatest. An early position is the better one. */
function aggregateScores(cases: readonly Case[]): number[] {
  const greatest = FEATURES.map((_, column) =>
    cases.reduce((most, { features }) => Math.max(most, features[column]), 0),
  );
  return cases.map(({ features }) =>
    features.reduce((sum, value, column) => {
      const share = value / (greatest[column] || 1);
      return sum + (column === Column.Position ? 1 - share : share);
    }, 0),
  );
}

function termsOfSentence({ terms }: Story, sentence: number): Int32Array {
  return terms.termAt.subarray(terms.sentenceStarts[sentence], terms.sentenceStarts[sentence + 1]);
}

function classifyWords(story: Story, tree: Forest): Word[] {
  const aggregates = aggregateScores(story.cases);
  let sentence = 0;
  return story.cases.map((word, i) => {
    while (!termsOfSentence(story, sentence).includes(word.term)) sentence++;
    const place = termsOfSentence(story, sentence).indexOf(word.term);
    const token = story.article.sentences[sentence].tokens[place];
    return { ...word, token, sentence, place, predicted: predictForest(tree, word.features), aggregate: aggregates[i] };
  });
}

/** The terms that share a compound with a chosen one, less the adjectives that map to no noun. */
function compoundMates(story: Story, chosen: ReadonlySet<number>, { wordNet }: Resources): Set<number> {
  const mates = new Set<number>();
  story.article.sentences.forEach(({ tokens }, sentence) => {
    const terms = termsOfSentence(story, sentence);
    const addMates = (start: number, end: number): void => {
      if (!terms.subarray(start, end).some((term) => chosen.has(term))) return;
      for (let i = start; i < end; i++) {
        if (isNoun(tokens[i]) || isRelationalAdjective(wordNet, tokens[i].lower)) mates.add(terms[i]);
      }
    };
    forEachNounPhrase(tokens, (place) => terms[place] !== NO_TERM, addMates);
  });
  return mates;
}

/** The classifier's words by class, then high scorers that complete their compounds, then the rest by score. */
function strongestWords(story: Story, words: readonly Word[], resources: Resources): Word[] {
  const byScore = words.toSorted((a, b) => b.aggregate - a.aggregate);
  const chosen = byScore.filter(({ predicted }) => predicted > 0).sort((a, b) => b.predicted - a.predicted);
  const mates = compoundMates(story, new Set(chosen.map(({ term }) => term)), resources);
  const completions = byScore.slice(0, HIGH_SCORING).filter(({ term }) => mates.has(term));
  const gist: Word[] = [];
  for (const word of new Set([...chosen, ...completions, ...byScore])) {
    if (gist.length === GIST_WORDS) break;
    if (!isGivenName(story.article.sentences[word.sentence].tokens, word.place, resources.analyser)) gist.push(word);
  }
  return gist;
}

function wordsOfBestSentences(story: Story, words: readonly Word[]): Word[] {
  const byTerm = new Map(words.map((word) => [word.term, word]));
  const sentences = story.article.sentences.map((_, sentence) =>
    [...new Set(termsOfSentence(story, sentence))].flatMap((term) => byTerm.get(term) ?? []),
  );
  const gistWords = (sentence: readonly Word[]): number => sentence.filter(({ predicted }) => predicted > 0).length;
  return [...new Set(sentences.sort((a, b) => gistWords(b) - gistWords(a)).flat())].slice(0, GIST_WORDS);
}

const write = (words: readonly Word[]): string => words.map(({ token }) => token.text).join(' ');
const inSourceOrder = (words: readonly Word[]): string => write(words.toSorted((a, b) => a.term - b.term));

export function writeRuns(story: Story, tree: Forest, resources: Resources): Record<Run, string> {
  const words = classifyWords(story, tree);
  const strongest = strongestWords(story, words, resources);
  const pruned = strongest.toSorted((a, b) => b.features[Column.Frequency] - a.features[Column.Frequency]);
  while (byteLength(write(pruned)) > GIST_BYTES) pruned.pop();
  return { 130: inSourceOrder(pruned), 131: inSourceOrder(strongest), 132: write(wordsOfBestSentences(story, words)) };
}
