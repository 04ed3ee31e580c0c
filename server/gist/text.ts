import type { Analyser, Token } from '../language/article';
import { isContentWord } from '../language/words';
import { isDate } from './phrases';
import { isName, NO_TERM } from './terms';
import type { WeighedArticle } from './weighed';

export const GIST_BYTES = 75;
// Chosen on DUC 2003.
const POWER = { frequency: 0.3, length: 0.7 };
const GIVEN_NAME_FACTOR = 0.3;
const CANDIDATE_COUNT = 18;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

/** Whether the token is part of a person's name, and not the last. */
export const isGivenName = (tokens: readonly Token[], place: number, analyser: Analyser): boolean =>
  isName(tokens[place]) &&
  analyser.entities(tokens).some(({ type, start, end }) => type === 'PER' && start <= place && place < end - 1);

interface Candidate {
  tokens: readonly Token[];
  place: number;
  order: number;
  worth: number;
}

/** The content words that are worth most for their bytes, each at its first use. */
function bestWords({ article, termAt, sentenceStarts, words }: WeighedArticle): Candidate[] {
  const candidates = new Map<number, Candidate>();
  article.sentences.forEach(({ tokens }, sentence) => {
    tokens.forEach((token, place) => {
      const term = termAt[sentenceStarts[sentence] + place];
      if (term === NO_TERM || candidates.has(term) || !isContentWord(token) || isDate(token)) return;
      if (token.text.length > GIST_BYTES) return;
      const { salience, frequency } = words[term];
      const worth = (salience * frequency ** POWER.frequency) / (token.text.length + 1) ** POWER.length;
      candidates.set(term, { tokens, place, order: candidates.size, worth });
    });
  });
  return [...candidates.values()].sort((a, b) => b.worth - a.worth).slice(0, CANDIDATE_COUNT);
}

export function writeGist(weighed: WeighedArticle): string {
  const candidates = bestWords(weighed);
  for (const word of candidates)
    if (isGivenName(word.tokens, word.place, weighed.analyser)) word.worth *= GIVEN_NAME_FACTOR;
  const chosen: Candidate[] = [];
  const write = (words: readonly Candidate[]): string => words.map(({ tokens, place }) => tokens[place].text).join(' ');
  for (const word of candidates.sort((a, b) => b.worth - a.worth)) {
    if (byteLength(write([...chosen, word])) <= GIST_BYTES) chosen.push(word);
  }
  return write(chosen.sort((a, b) => a.order - b.order));
}
