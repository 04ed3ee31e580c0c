import type { Article, Sentence, Token } from '../language/article';
import { TAGS, tagsLike } from '../language/tags';
import { hashText, mix } from '../model/hash';
import { inSteps, type Steps } from '../steps';
import type { Chain } from './chains';
import { Column, fillRelative, WIDTH } from './columns';
import { IS_NOUN, isName, NO_TERM, type Terms } from './terms';

/** Terms with one row of features each. */
export interface TermTable extends Terms {
  rows: Float32Array;
  /** For each term, `CONTEXT_COUNT` hashes of what surrounds its first use, in the order of their columns. */
  contexts: Int32Array;
}

export const CONTEXT_COUNT = Column.SuffixLift - Column.WordBeforeLift + 1;
const OPENING_TOKENS = 100;
const ENDING_SHARE = 0.1;
const CUE_REACH = 8;
const NEVER = 1e6;
const BLOCK_KINDS = ['heading', 'paragraph', 'listItem', 'quote'];

/** Words with which writers say what an article is about. */
const CUES =
  `announce announces announced announcing introduce introduces introduced introducing release released launch
  launched launching present presents how why today pleased happy excited proud thrilled explain explains describe
  describes discuss discusses explore explores learn called named titled`.split(/\s+/);
const CUES_AFTER_THIS = new Set('post article tutorial guide blog page series essay document note week'.split(' '));
const PERSONAL = ['i', 'my', 'me', 'you', 'your'];

const IS_VERB = tagsLike(/^VB/);
const IS_ADJECTIVE = tagsLike(/^JJ/);
const IS_VERB_OR_MODAL = tagsLike(/^(?:VB|MD)/);
const IS_PREPOSITION = tagsLike(/^(?:IN|TO)$/);
const IS_DETERMINER = tagsLike(/^(?:DT|PRP\$)$/);
/** Stands beyond either end of a sentence, and is none of the above. */
const EDGE_TAG = TAGS.indexOf('.');

/** What a word tells about the terms around it. */
type Signal = 'cue' | 'personal' | 'quotationMark' | 'openingBracket' | 'closingBracket' | 'none';

const SIGNALS = new Map<string, Signal>([
  ...CUES.map((word) => [word, 'cue'] as const),
  ...PERSONAL.map((word) => [word, 'personal'] as const),
  ['"', 'quotationMark'],
  ['(', 'openingBracket'],
  [')', 'closingBracket'],
]);

function signalAt(tokens: readonly Token[], place: number): Signal {
  const { lower } = tokens[place];
  const afterThis = place > 0 && tokens[place - 1].lower === 'this';
  return SIGNALS.get(lower) ?? (afterThis && CUES_AFTER_THIS.has(lower) ? 'cue' : 'none');
}

const SHAPES = [
  /^\p{Ll}+$/u,
  /^\p{Lu}\p{Ll}+$/u,
  /^\p{L}+-[\p{L}-]+$/u,
  /^\p{Lu}+s?$/u,
  /^\D+$/,
  /^v?\d+\.\d/,
  /\p{L}/u,
];
const shapeOf = (text: string): number => SHAPES.findIndex((shape) => shape.test(text));

/** How far a pass over the article has come. */
interface Cursor {
  sentence: Sentence;
  /** In the sentence. */
  place: number;
  /** In the article. */
  offset: number;
  tokenCount: number;
  headings: number;
  opensBlock: boolean;
  isQuestion: boolean;
  hasCue: boolean;
  cueDistance: number;
  inQuotation: boolean;
  inBrackets: boolean;
}

function describeFirstUse({ rows, contexts }: TermTable, term: number, cursor: Cursor): void {
  const { sentence, place } = cursor;
  const { tokens } = sentence;
  const token = tokens[place];
  const before = place > 0 ? tokens[place - 1] : undefined;
  const after = tokens.at(place + 1);
  const row = term * WIDTH;
  rows[row + Column.Position] = cursor.offset / cursor.tokenCount;
  rows[row + Column.FirstOffset] = cursor.offset;
  rows[row + Column.FirstSentence] = sentence.index - cursor.headings;
  rows[row + Column.FirstBlock] = sentence.blockIndex;
  rows[row + Column.FirstBlockKind] = BLOCK_KINDS.indexOf(sentence.block.kind);
  rows[row + Column.FirstPlace] = place;
  rows[row + Column.FirstSentenceLength] = tokens.length;
  rows[row + Column.FirstTag] = token.tagId;
  rows[row + Column.TagBefore] = before?.tagId ?? -1;
  rows[row + Column.TagAfter] = after?.tagId ?? -1;
  rows[row + Column.FirstMarkup] = 2 * +token.inLink + +token.emphasised - 4 * +cursor.inBrackets;
  rows[row + Column.FirstCueDistance] = cursor.cueDistance;
  rows[row + Column.FirstHeading] = rows[row + Column.SecondOffset] = NEVER;
  rows[row + Column.Letters] = token.text.length;
  rows[row + Column.Shape] = shapeOf(token.text);

  const at = term * CONTEXT_COUNT;
  contexts[at] = mix(1, before?.hash ?? 0);
  contexts[at + 1] = mix(2, after?.hash ?? 0);
  contexts[at + 2] = mix(contexts[at], place > 1 ? tokens[place - 2].hash : 0);
  contexts[at + 3] = mix(mix(3, tokens[0].hash), tokens.at(1)?.hash ?? 0);
  contexts[at + 4] = mix(hashText(token.lower.slice(-3)), token.tagId);
}

function countUse({ rows, termAt }: TermTable, term: number, cursor: Cursor): void {
  const { sentence, place, offset } = cursor;
  const { tokens, block } = sentence;
  const token = tokens[place];
  const tagBefore = place > 0 ? tokens[place - 1].tagId : EDGE_TAG;
  const tagAfter = place + 1 < tokens.length ? tokens[place + 1].tagId : EDGE_TAG;
  const noun = IS_NOUN[token.tagId];
  const adjective = IS_ADJECTIVE[token.tagId];
  const modifies = (noun || adjective) && IS_NOUN[tagAfter];
  const modified = noun && (IS_NOUN[tagBefore] || IS_ADJECTIVE[tagBefore]) && termAt[offset - 1] !== NO_TERM;
  const position = offset / cursor.tokenCount;
  const row = term * WIDTH;
  const uses = ++rows[row + Column.Frequency];
  rows[row + Column.Noun] += +noun;
  rows[row + Column.Verb] += +IS_VERB[token.tagId];
  rows[row + Column.Adjective] += +adjective;
  rows[row + Column.Compound] += +(modifies || modified);
  rows[row + Column.Name] += +isName(token);
  rows[row + Column.Plural] += +(token.tag === 'NNS');
  rows[row + Column.Gerund] += +(token.tag === 'VBG');
  rows[row + Column.Numeral] += +(token.tag === 'CD');
  rows[row + Column.Capitalised] += place === 0 ? 0.5 : +(token.text !== token.lower);
  rows[row + Column.CompoundHead] += +(modified && !modifies);
  rows[row + Column.BeforeVerb] += +IS_VERB_OR_MODAL[tagAfter];
  rows[row + Column.AfterPreposition] += +IS_PREPOSITION[tagBefore];
  rows[row + Column.AfterDeterminer] += +IS_DETERMINER[tagBefore];
  rows[row + Column.InCode] += +token.inCode;
  rows[row + Column.InList] += +(block.kind === 'listItem');
  rows[row + Column.InQuotation] += +(cursor.inQuotation || block.kind === 'quote');
  rows[row + Column.InBrackets] += +cursor.inBrackets;
  rows[row + Column.MeanPosition] += position;
  rows[row + Column.InLink] += +token.inLink;
  rows[row + Column.Emphasised] += +token.emphasised;
  rows[row + Column.InOpening] += +(offset < OPENING_TOKENS);
  rows[row + Column.InEnding] += +(position > 1 - ENDING_SHARE);
  rows[row + Column.InTopicSentence] += +(cursor.opensBlock && block.kind === 'paragraph');
  rows[row + Column.InQuestion] += +cursor.isQuestion;
  rows[row + Column.InCueSentence] += +cursor.hasCue;
  rows[row + Column.AfterCue] += +(cursor.cueDistance <= CUE_REACH);
  rows[row + Column.Earliness] += OPENING_TOKENS / (OPENING_TOKENS + 2 * offset);
  rows[row + Column.Tenths] += +(uses === 1 || Math.floor(10 * position) > 10 * rows[row + Column.LastPosition]);
  rows[row + Column.LastPosition] = position;
  if (uses === 2) rows[row + Column.SecondOffset] = offset;
  if (block.kind === 'heading' && ++rows[row + Column.InHeading] === 1)
    rows[row + Column.FirstHeading] = cursor.headings;
}

function* countUses(article: Article, table: TermTable): Steps<{ headings: number; personal: number; past: number }> {
  const totals = { headings: 0, personal: 0, past: 0 };
  const lastBlocks = new Int32Array(table.stems.length).fill(-1);
  yield* inSteps(article.sentences, (sentence, index) => {
    const { tokens, blockIndex } = sentence;
    totals.headings += +(sentence.block.kind === 'heading');
    const signals = tokens.map((_, place) => signalAt(tokens, place));
    const cursor: Cursor = {
      sentence,
      place: 0,
      offset: table.sentenceStarts[index],
      tokenCount: table.termAt.length,
      headings: totals.headings,
      opensBlock: index === 0 || article.sentences[index - 1].blockIndex !== blockIndex,
      isQuestion: tokens.at(-1)?.text === '?',
      hasCue: signals.includes('cue'),
      cueDistance: NEVER,
      inQuotation: false,
      inBrackets: false,
    };
    for (; cursor.place < tokens.length; cursor.place++, cursor.offset++) {
      const signal = signals[cursor.place];
      const term = table.termAt[cursor.offset];
      if (term !== NO_TERM) {
        if (lastBlocks[term] < 0) describeFirstUse(table, term, cursor);
        countUse(table, term, cursor);
        table.rows[term * WIDTH + Column.Blocks] += +(lastBlocks[term] !== blockIndex);
        lastBlocks[term] = blockIndex;
      } else if (signal === 'quotationMark') cursor.inQuotation = !cursor.inQuotation;
      else if (signal === 'openingBracket') cursor.inBrackets = true;
      else if (signal === 'closingBracket') cursor.inBrackets = false;
      else if (signal === 'personal') totals.personal++;
      totals.past += +(tokens[cursor.place].tag === 'VBD');
      cursor.cueDistance = signal === 'cue' ? 1 : Math.min(NEVER, cursor.cueDistance + 1);
    }
  });
  return totals;
}

/** Fills the columns that the article alone decides. */
export function* tabulateTerms(
  article: Article,
  terms: Terms,
  chains: readonly (Chain | undefined)[],
): Steps<TermTable> {
  const termCount = terms.stems.length;
  const tokenCount = terms.termAt.length;
  const rows = new Float32Array(termCount * WIDTH);
  const table = { ...terms, rows, contexts: new Int32Array(termCount * CONTEXT_COUNT) };
  const totals = yield* countUses(article, table);
  let names = 0;
  for (let row = 0; row < rows.length; row += WIDTH) names += rows[row + Column.Name];
  for (let term = 0, row = 0; term < termCount; term++, row += WIDTH) {
    const frequency = rows[row + Column.Frequency];
    for (let share = Column.Noun; share <= Column.MeanPosition; share++) rows[row + share] /= frequency;
    rows[row + Column.Cohesion] = chains[term]?.score ?? 0;
    rows[row + Column.Density] = frequency / tokenCount;
    rows[row + Column.ArticleLength] = tokenCount;
    rows[row + Column.ArticleHeadings] = totals.headings;
    rows[row + Column.ArticlePersonal] = totals.personal / tokenCount;
    rows[row + Column.ArticlePastTense] = totals.past / tokenCount;
    rows[row + Column.ArticleNames] = names / tokenCount;
  }
  fillRelative(rows, Column.Frequency, Column.RelativeFrequency);
  fillRelative(rows, Column.Cohesion, Column.RelativeCohesion);
  return table;
}
