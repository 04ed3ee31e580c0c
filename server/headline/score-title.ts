import type { TitleScore } from '../analysis';
import { isContentWord } from '../language/words';
import { graphemeLength } from '../markdown/text';
import type { Verdict } from './ranking/network';
import { judgeTitle, scoreOf, type Ranked } from './ranking/rank';
import type { Subject } from './suggest';

const [NATURAL, PASSABLE] = [0.75, 0.5];
/** The log-odds of belonging below which 1 in 25 published titles of blogs/dev fall. */
const MISSES_SUBJECT = -0.63;

/** Whether a title is about this article tells weak titles apart where usability alone cannot. Tuned on blogs/dev. */
const meritOf = ({ usable, belongs }: Verdict): number => 0.5 * usable + 0.3 * Math.min(belongs, 4) - 0.5;

/** A title that is also a suggestion keeps that suggestion's score, so that accepting one does not change it. */
export function scoreTitle(
  title: string,
  { article, reading, analyser, model }: Subject,
  ranked: readonly Ranked[],
): TitleScore {
  const words = analyser.readTitle(title, article);
  const stems = new Set(words.map(({ stem }) => stem));
  const lower = title.toLowerCase();
  const suggested = ranked.find(({ candidate }) => candidate.text.toLowerCase() === lower);
  const verdict = words.length > 0 ? judgeTitle(words, reading, model) : undefined;
  const grammar = (suggested?.verdict ?? verdict)?.grammar ?? 0;
  const isCovered = (keyword: { stems: string[] }): boolean => keyword.stems.every((stem) => stems.has(stem));
  const unused = words.filter((word) => isContentWord(word) && !reading.words.has(word.stem));
  return {
    score: scoreOf(suggested?.merit ?? (verdict ? meritOf(verdict) : -Infinity)),
    length: graphemeLength(title),
    coveredKeywords: reading.keywords.filter(isCovered).map(({ text }) => text),
    missedKeywords: reading.keywords.filter((keyword) => !isCovered(keyword)).map(({ text }) => text),
    unusedWords: [...new Set(unused.map(({ text }) => text))],
    reads: grammar >= NATURAL ? 'naturally' : grammar >= PASSABLE ? 'passably' : 'awkwardly',
    missesSubject: !suggested && (verdict?.belongs ?? -Infinity) < MISSES_SUBJECT,
  };
}
