import type { TitleScore } from '../analysis';

const LISTED_WORDS = 3;

/** Why a title has its score, as plain sentences. */
export function reasonsFor(score: TitleScore): string[] {
  const listing = (label: string, words: string[]): string | false =>
    words.length > 0 &&
    `${label}: ${words.slice(0, LISTED_WORDS).join(', ')}${words.length > LISTED_WORDS ? '…' : '.'}`;
  return [
    score.missesSubject && 'Seems to be about something else.',
    `Reads ${score.reads}.`,
    listing('Covers', score.coveredKeywords),
    listing('Misses', score.missedKeywords),
    listing('Not in the text', score.unusedWords),
  ].filter((reason) => reason !== false);
}

export function describeLength(length: number, maxLength: number): string {
  return length > maxLength
    ? `${length} characters, ${length - maxLength} over the limit of ${maxLength}`
    : `${length} of ${maxLength} characters`;
}
