import type { ProseBlock } from '../markdown/prose';
import { decodeModel } from '../model/file';
import { runToEnd, type Steps } from '../steps';
import type { Analyser, Article, Entity, Sentence, Token, Tree } from './article';
import { label, LABELS } from './labeller';
import { Lexicon } from './lexicon';
import { Classifier, QuantisedWeights } from './linear';
import { misplacedVerb } from './main-verb';
import { memoise } from './memoise';
import { type LanguageModel, MODEL_KIND } from './model';
import { midSentenceSpelling, naturalCase } from './natural-case';
import { Parser } from './parser';
import { PassageCache } from './passage-cache';
import { ENTITY_CLASS_COUNT, recognise } from './recogniser';
import { type Passage, readSentences } from './sentences';
import { findSpellings, type Spellings } from './spellings';
import { TaggedSentence } from './tagged';
import { TAGS } from './tags';

export { isEnglish } from './english';

/** A longer line is not a title in any casing, whatever its markup says. */
const LONGEST_TITLE = 500;

/** Throws a `ModelFileError` if the bytes are not a language model. */
export function createAnalyser(modelBytes: Uint8Array): Analyser {
  const model = decodeModel<LanguageModel>(MODEL_KIND, modelBytes);
  const lexicon = new Lexicon(model.vocabulary);
  const tagger = new Classifier(new QuantisedWeights(model.tagger), TAGS.length);
  const parser = new Parser(new QuantisedWeights(model.parser));
  const labeller = new Classifier(new QuantisedWeights(model.labeller), LABELS.length);
  const recogniser = new Classifier(new QuantisedWeights(model.recogniser), ENTITY_CLASS_COUNT);
  const cache = new PassageCache((passage) => readSentences(passage, lexicon, tagger));

  const columns = (tokens: readonly Token[]): TaggedSentence =>
    new TaggedSentence(
      tokens.map(({ text, inCode }) => lexicon.seenAs(lexicon.word(text), inCode)),
      tokens.map(({ tagId }) => tagId),
      lexicon.edge,
    );

  const asTitle = ({ text, marks }: Omit<Passage, 'isOneSentence'>, spellings: Spellings): Passage => ({
    text: text.length > LONGEST_TITLE ? text : naturalCase(text, marks, lexicon, spellings),
    marks,
    isOneSentence: true,
  });

  const articleSpellings = memoise(({ sentences }: Article) =>
    findSpellings(sentences.filter(({ block }) => block.kind !== 'heading').map(({ tokens }) => tokens)),
  );

  function* read(blocks: readonly ProseBlock[]): Steps<Article> {
    // Now rather than at the end, which a cancelled read never reaches.
    cache.trim(blocks.length);
    const byBlock: Token[][][] = blocks.map(() => []);
    for (const [i, { kind, text, marks }] of blocks.entries()) {
      if (kind === 'heading') continue;
      byBlock[i] = yield* cache.read({ text, marks, isOneSentence: false });
      yield;
    }
    // Headings come second, since they take their spelling from the rest.
    const spellings = findSpellings(byBlock.flat());
    for (const [i, block] of blocks.entries()) {
      if (block.kind !== 'heading') continue;
      byBlock[i] = yield* cache.read(asTitle(block, spellings));
      yield;
    }

    const sentences: Sentence[] = [];
    byBlock.forEach((found, blockIndex) => {
      for (const tokens of found)
        sentences.push({ tokens, block: blocks[blockIndex], index: sentences.length, blockIndex });
    });
    return { blocks, sentences };
  }

  function parseFrom(tokens: readonly Token[], root?: number): Tree {
    const sentence = columns(tokens);
    const { heads, confidence } = parser.parse(sentence, root);
    return { heads, confidence, labels: label(labeller, sentence, heads).map((id) => (id < 0 ? 'root' : LABELS[id])) };
  }
  const parse = memoise(parseFrom);

  return {
    read,
    parse,
    parseAsClause: memoise((tokens): Tree => {
      const tree = parse(tokens);
      const verb = misplacedVerb(tokens, tree);
      return verb < 0 ? tree : parseFrom(tokens, verb);
    }),
    entities: memoise((tokens): Entity[] => recognise(recogniser, columns(tokens))),
    naturalSpelling: (token, article) => midSentenceSpelling(token, lexicon, articleSpellings(article)),
    readTitle(title, article) {
      const text = title.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s/g, ' ');
      const passage = asTitle({ text, marks: [] }, article ? articleSpellings(article) : () => []);
      return runToEnd(readSentences(passage, lexicon, tagger)).flat();
    },
  };
}
