// The words that a writer requires or bans, as constraints on a frame.
import type { Token } from '../../language/article';
import type { Frame } from '../frames/frame';

/** A word or phrase, as the stems of its tokens. */
export type Phrase = readonly string[];

export interface Steering {
  required: readonly Phrase[];
  banned: readonly Phrase[];
}

export const NO_STEERING: Steering = { required: [], banned: [] };

/** Each place where `phrase` stands, as token indices. */
function occurrences(tokens: readonly Token[], phrase: Phrase): number[][] {
  const found: number[][] = [];
  for (let at = 0; at + phrase.length <= tokens.length; at++) {
    if (phrase.every((stem, offset) => tokens[at + offset].stem === stem))
      found.push(phrase.map((_, offset) => at + offset));
  }
  return found;
}

export const holds = (tokens: readonly Token[], phrase: Phrase): boolean => occurrences(tokens, phrase).length > 0;

export function obeys(words: readonly Token[], { required, banned }: Steering): boolean {
  return required.every((phrase) => holds(words, phrase)) && !banned.some((phrase) => holds(words, phrase));
}

const MAX_SEARCHES = 16;

/**
 * The searches that together cover the frame's headlines under the steering: one for each choice of an occurrence of
 * every required phrase, and of a word to bar from every banned one. A required phrase that the frame lacks may still
 * come from a wording, so `obeys` has the last word.
 */
export function steer(frame: Frame, { required, banned }: Steering): { frame: Frame; forced: number[] }[] {
  const { tokens, first, last } = frame.source.syntax;
  const inFrame = (phrase: Phrase): number[][] =>
    occurrences(tokens, phrase).filter(
      (found) => found[0] >= first[frame.top] && found[found.length - 1] <= last[frame.top],
    );
  let searches = [{ frame, forced: [] as number[] }];
  for (const choices of required.map(inFrame).filter((found) => found.length > 0)) {
    searches = searches
      .flatMap((search) => choices.map((choice) => ({ ...search, forced: [...search.forced, ...choice] })))
      .slice(0, MAX_SEARCHES);
  }
  for (const choices of banned.flatMap(inFrame)) {
    searches = searches
      .flatMap((search) =>
        choices.map((token) => ({ ...search, frame: { ...search.frame, barred: search.frame.barred.with(token, 1) } })),
      )
      .slice(0, MAX_SEARCHES);
  }
  return searches;
}
