import type { Article, Sentence, Token } from '../../language/article';
import { sentenceText } from '../../language/words';
import { setOf } from '../../markdown/text';
import { inSteps, type Steps } from '../../steps';

const MAX_SENTENCES = 11;
const MAX_TOKENS = 280;
const MAX_SENTENCE_TOKENS = 90;
/** About as many words as a headline is drawn from. */
const WINDOW = 14;

const SELF = setOf('post article tutorial guide blog essay series screencast entry page document note talk');
const INTENT = setOf(
  'announce introduce release launch share show explain explore describe discuss walk cover present decide',
);
const ASIDE =
  /^(?:(?:editor's )?note|update|edit|disclaimer|disclosure|warning|photo|image|illustration|credit|source|p\.?s\.?)\s*\d*[:—–]|^(?:hi|hello|dear|thanks|thank you)\b|\b(?:cross-?posted|originally (?:appeared|published|posted)|guest (?:blog )?post|subscribe to|follow us|all rights reserved)\b/i;

/** The sentence says what the article is about: "In this post, ...". */
export function speaksOfArticle(tokens: readonly Token[]): boolean {
  return tokens.some(
    ({ lower }, at) =>
      (lower === 'this' || lower === 'today') && (SELF.has(tokens[at + 1]?.lower) || SELF.has(tokens[at + 2]?.lower)),
  );
}

/** The author says what they will do or have to tell: "I'll show how ...", "We are pleased to announce ...". */
export function statesIntent(tokens: readonly Token[]): boolean {
  const speaker = tokens.findIndex(({ lower }) => lower === 'i' || lower === 'we' || lower === 'let');
  return speaker >= 0 && tokens.slice(speaker + 1, speaker + 7).some(({ lemma }) => INTENT.has(lemma));
}

/** The most salience that distinct words hold within one window. */
function densestWindow(tokens: readonly Token[], salience: (token: Token) => number): number {
  const values = tokens.map(salience);
  let best = 0;
  let sum = 0;
  for (let at = 0; at < tokens.length; at++) {
    if (at >= WINDOW) sum -= values[at - WINDOW];
    for (let before = Math.max(0, at - WINDOW + 1); before < at && values[at] > 0; before++) {
      if (values[before] > 0 && tokens[before].stem === tokens[at].stem) values[at] = 0;
    }
    sum += values[at];
    best = Math.max(best, sum);
  }
  return best;
}

export interface Pick {
  sentence: Sentence;
  promise: number;
  /** Place among the sentences of running prose, asides left out. */
  proseIndex: number;
}

/** The sentences worth parsing, most promising first. Greetings, credits and editors' notes are never among them. */
export function* shortlist(
  article: Article,
  salience: (token: Token) => number,
  admits: (sentence: Sentence) => boolean,
): Steps<Pick[]> {
  const picks: Pick[] = [];
  let proseIndex = 0;
  yield* inSteps(article.sentences, (sentence) => {
    const { tokens, block } = sentence;
    if (tokens.length < 2 || tokens.length > MAX_SENTENCE_TOKENS) return;
    if (ASIDE.test(sentenceText(sentence))) return;
    const isHeading = block.kind === 'heading';
    const emphasis =
      1 +
      1.2 / (1 + proseIndex / 2) +
      (speaksOfArticle(tokens) ? 0.5 : 0) +
      (statesIntent(tokens) ? 0.4 : 0) +
      (isHeading ? 0.25 : 0);
    const promise = densestWindow(tokens, salience) * emphasis * (block.kind === 'quote' ? 0.8 : 1);
    if (admits(sentence)) picks.push({ sentence, promise, proseIndex });
    if (!isHeading) proseIndex++;
  });
  const opens = ({ sentence, proseIndex }: Pick): number =>
    Number(proseIndex === 0 && sentence.block.kind !== 'heading');
  picks.sort((a, b) => opens(b) - opens(a) || b.promise - a.promise);
  let tokenCount = 0;
  return picks.slice(0, MAX_SENTENCES).filter(({ sentence }) => {
    const fits = tokenCount < MAX_TOKENS;
    tokenCount += sentence.tokens.length;
    return fits;
  });
}
