import { sentenceText } from '../language/words';
import { graphemeLength } from '../markdown/text';
import { HOLE } from '../markdown/prose';
import type { Reading, Source } from './reading/reading';
import { subjectOf } from './reading/syntax';

const MAX_LENGTH = 160;
const MIN_TOKENS = 7;
const LEANS_ON_CONTEXT =
  /^(?:it|they|he|she|that|these|those|but|and|so|also|however|then|instead|therefore|thus|here|now)$/;

/** A statement that makes sense away from its neighbours. */
function standsAlone(source: Source): boolean {
  const { tokens, root } = source.syntax;
  const subject = tokens[subjectOf(source.syntax, root)];
  const leans = LEANS_ON_CONTEXT.test(source.sentence.tokens[0].lower) || LEANS_ON_CONTEXT.test(subject?.lower ?? '');
  return (
    source.sentence.tokens.length >= MIN_TOKENS &&
    /[.!]$/.test(sentenceText(source.sentence)) &&
    !leans &&
    !source.quoted[root] &&
    !source.isDoubted
  );
}

/** The most promising whole sentence that fits a search result. A sentence is chosen, never cut off. */
export function describe({ sources }: Reading): string | undefined {
  const fitting = sources
    .filter((source) => source.sentence.block.kind !== 'heading')
    .filter(
      (source) =>
        !sentenceText(source.sentence).includes(HOLE) && graphemeLength(sentenceText(source.sentence)) <= MAX_LENGTH,
    )
    .sort((a, b) => b.promise - a.promise);
  const best = fitting.find(standsAlone);
  return best && sentenceText(best.sentence);
}
