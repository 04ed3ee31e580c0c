import type { Sentence, Token } from './article';
import { IS_FINITE, tagsLike } from './tags';

const STOP_WORDS = new Set(
  `a about above across after again against all almost along already also although always am among an and another any
  anyone anything are around as at be because been before being below between both but by ca can cannot could did do
  does doing done down during each either else enough etc even ever every everyone everything few for from further had
  has have having he her here hers herself him himself his how however i if in into is it its itself just least less
  many may me might more most much must my myself neither no nor not nothing now of off often on once one only onto or
  other others otherwise our ours ourselves out over own per perhaps quite rather really same several shall she should
  since so some someone something sometimes still such than that the their theirs them themselves then there therefore
  these they this those though through thus to too toward towards under unless until up upon us very via was we were
  what whatever when whenever where whether which while who whom whose why will with within without wo would yet you
  your yours yourself yourselves 's 're 've 'll 'd 'm n't e.g. i.e. etc. vs vs.`.split(/\s+/),
);

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const [A, Z, LOWER_CASE_BIT] = [0x61, 0x7a, 0x20];
const IS_CONTENT_TAG = tagsLike(/^(?:NN|VB|JJ|CD|FW)/);

type Changeable = 'start' | 'end' | 'text' | 'lower' | 'hash' | 'tag' | 'tagId' | 'spaceBefore';

/** A changed copy. Spreading would give each copy another hidden class, which slows all code that reads tokens. */
export function variantOf(token: Token, changes: Partial<Pick<Token, Changeable>>): Token {
  return {
    start: changes.start ?? token.start,
    end: changes.end ?? token.end,
    text: changes.text ?? token.text,
    lower: changes.lower ?? token.lower,
    lemma: token.lemma,
    stem: token.stem,
    hash: changes.hash ?? token.hash,
    tag: changes.tag ?? token.tag,
    tagId: changes.tagId ?? token.tagId,
    spaceBefore: changes.spaceBefore ?? token.spaceBefore,
    inLink: token.inLink,
    inCode: token.inCode,
    emphasised: token.emphasised,
  };
}

export const spaced = (token: Token): Token => (token.spaceBefore ? token : variantOf(token, { spaceBefore: true }));

export function isStopWord(lower: string): boolean {
  return STOP_WORDS.has(lower);
}

/** Has a letter or a digit: not punctuation, a symbol or a hole. */
export function isWord(token: Pick<Token, 'text'>): boolean {
  const initial = token.text.charCodeAt(0) | LOWER_CASE_BIT;
  return (initial >= A && initial <= Z) || LETTER_OR_DIGIT.test(token.text);
}

/** A noun, verb, adjective or number that says something about the topic. "US" and "May" do; "us" and "may" do not. */
export function isContentWord(token: Pick<Token, 'text' | 'lower' | 'tag' | 'tagId'>): boolean {
  return IS_CONTENT_TAG[token.tagId] && isWord(token) && (token.tag === 'NNP' || !isStopWord(token.lower));
}

export const isFinite = (token: Token | undefined): boolean => token !== undefined && IS_FINITE[token.tagId];

export const sentenceText = ({ block, tokens }: Sentence): string =>
  block.text.slice(tokens[0].start, tokens[tokens.length - 1].end);
