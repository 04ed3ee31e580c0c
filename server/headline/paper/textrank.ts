// Sentence extraction by TextRank (Mihalcea and Tarau, 2004), as HEADS applies it to long articles (section 7.3).
import type { Sentence } from '../../language/article';
import { isContentWord } from '../../language/words';

const MAX_ARTICLE_TOKENS = 300;
/** Ranking is quadratic, and a headline is hardly ever found this far in. */
const MAX_RANKED_SENTENCES = 200;
const DAMPING = 0.85;
const ITERATIONS = 20;

/** The most central sentences that fit in `MAX_ARTICLE_TOKENS`, in the article's order. */
export function reduceArticle(sentences: readonly Sentence[]): readonly Sentence[] {
  if (sentences.reduce((sum, { tokens }) => sum + tokens.length, 0) <= MAX_ARTICLE_TOKENS) return sentences;
  const candidates = sentences
    .slice(0, MAX_RANKED_SENTENCES)
    .map((sentence) => ({ ...sentence, tokens: sentence.tokens.slice(0, MAX_ARTICLE_TOKENS) }));
  const ranks = textRank(candidates);
  const kept = new Set<number>();
  let room = MAX_ARTICLE_TOKENS;
  for (const index of [...candidates.keys()].sort((a, b) => ranks[b] - ranks[a])) {
    room -= candidates[index].tokens.length;
    if (room < 0) break;
    kept.add(index);
  }
  return candidates.filter((_, index) => kept.has(index));
}

function textRank(sentences: readonly Sentence[]): Float64Array {
  const count = sentences.length;
  const similarity = similarities(sentences);
  const totals = sentences.map((_, a) => similarity.subarray(a * count, (a + 1) * count).reduce((sum, x) => sum + x));
  const ranks = new Float64Array(count).fill(1);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const shares = ranks.map((rank, a) => (totals[a] > 0 ? rank / totals[a] : 0));
    for (let a = 0; a < count; a++) {
      let votes = 0;
      for (let b = 0; b < count; b++) votes += similarity[a * count + b] * shares[b];
      ranks[a] = 1 - DAMPING + DAMPING * votes;
    }
  }
  return ranks;
}

/** For each pair of sentences, the content words that they share, over the sum of the logarithms of their lengths. */
function similarities(sentences: readonly Sentence[]): Float64Array {
  const count = sentences.length;
  const similarity = new Float64Array(count * count);
  const logLengths = sentences.map(({ tokens }) => Math.log(tokens.length + 1));
  const holders = new Map<string, number[]>();
  sentences.forEach(({ tokens }, a) => {
    for (const stem of new Set(tokens.filter(isContentWord).map((token) => token.stem))) {
      const earlier = holders.get(stem) ?? [];
      for (const b of earlier) {
        similarity[a * count + b] += 1 / (logLengths[a] + logLengths[b]);
        similarity[b * count + a] = similarity[a * count + b];
      }
      earlier.push(a);
      holders.set(stem, earlier);
    }
  });
  return similarity;
}
