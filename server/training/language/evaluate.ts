import { createAnalyser } from '../../language/analyser';
import type { Analyser, Entity, Token } from '../../language/article';
import { isWord } from '../../language/words';
import type { ProseBlock } from '../../markdown/prose';
import { runToEnd } from '../../steps';
import { align } from './align';
import { type LabelledSentence, readEntityBank, readTreebank } from './treebank';

/** Percentages. The attachment scores leave out punctuation, as spaCy's own do. */
interface SyntaxScores {
  tags: number;
  uas: number;
  las: number;
  entityF1: number;
}

interface LanguageScores {
  /** The model-labelled development set, with its own sentence boundaries. */
  silverDev: SyntaxScores;
  /** The same documents as running text, with the product's sentence boundaries. */
  rawTextUas: number;
  gumTestTags: number;
  unerPudTestEntityF1: number;
}

function readText(analyser: Analyser, text: string): (readonly Token[])[] {
  const block: ProseBlock = { kind: 'paragraph', level: 0, text, marks: [], span: { start: 0, end: text.length } };
  return runToEnd(analyser.read([block])).sentences.map(({ tokens }) => tokens);
}

const entityKey = ({ start, end, type }: Entity, offset = 0): string => `${start + offset} ${end + offset} ${type}`;

async function score(
  analyser: Analyser,
  passages: AsyncIterable<LabelledSentence>,
  isOneSentence: boolean,
): Promise<SyntaxScores> {
  const total = { tokens: 0, words: 0, entities: 0 };
  const right = { tags: 0, heads: 0, labels: 0, entities: 0 };
  for await (const passage of passages) {
    const found = readText(analyser, passage.text);
    const expected = align(passage, found.flat());
    const expectedEntities = new Set(expected.entities.map((entity) => entityKey(entity)));
    total.entities += expectedEntities.size;
    let offset = 0;
    for (const tokens of isOneSentence ? [found.flat()] : found) {
      const { heads, labels } = analyser.parse(tokens);
      tokens.forEach((token, i) => {
        const { tag, head, label } = expected.tokens[offset + i];
        total.tokens++;
        if (token.tag === tag) right.tags++;
        if (label === 'punct' && !isWord(token)) return;
        total.words++;
        if (head !== (heads[i] < 0 ? -1 : heads[i] + offset)) return;
        right.heads++;
        if (label === labels[i]) right.labels++;
      });
      for (const entity of analyser.entities(tokens)) {
        total.entities++;
        if (expectedEntities.has(entityKey(entity, offset))) right.entities++;
      }
      offset += tokens.length;
    }
  }
  const percent = (part: number, whole: number): number => Math.round((10_000 * part) / whole) / 100;
  return {
    tags: percent(right.tags, total.tokens),
    uas: percent(right.heads, total.words),
    las: percent(right.labels, total.words),
    entityF1: percent(2 * right.entities, total.entities),
  };
}

/** Joins each document's sentences into one paragraph, without their entities. */
async function* wholeDocuments(sentences: AsyncIterable<LabelledSentence>): AsyncGenerator<LabelledSentence> {
  let whole: LabelledSentence | undefined;
  for await (const { document, text, tokens } of sentences) {
    if (whole && whole.document !== document) yield whole;
    if (whole?.document !== document) whole = { document, text: '', tokens: [], entities: [] };
    const [characters, count] = [whole.text.length, whole.tokens.length];
    for (const token of tokens) {
      const head = token.head < 0 ? -1 : token.head + count;
      whole.tokens.push({ ...token, start: token.start + characters, end: token.end + characters, head });
    }
    whole.text += `${text.trimEnd()} `;
  }
  if (whole) yield whole;
}

/** Scores a model on the files in `DATA/syntax`, aligned to the product's tokens and with its own predicted tags. */
export async function evaluateLanguageModel(modelBytes: Uint8Array, dataFolder: string): Promise<LanguageScores> {
  const analyser = createAnalyser(modelBytes);
  return {
    silverDev: await score(analyser, readTreebank(dataFolder, 'silver-dev'), true),
    rawTextUas: (await score(analyser, wholeDocuments(readTreebank(dataFolder, 'silver-dev')), false)).uas,
    gumTestTags: (await score(analyser, readTreebank(dataFolder, 'gum-test'), true)).tags,
    unerPudTestEntityF1: (await score(analyser, readEntityBank(dataFolder, 'uner-pud-test'), true)).entityF1,
  };
}
