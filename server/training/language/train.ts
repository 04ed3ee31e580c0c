import { label, LABELS } from '../../language/labeller';
import { Lexicon, type Word } from '../../language/lexicon';
import { Classifier, QuantisedWeights } from '../../language/linear';
import { type LanguageModel, MODEL_KIND } from '../../language/model';
import { ENTITY_CLASS_COUNT, entityClasses, recognise } from '../../language/recogniser';
import { standIn } from '../../language/sentences';
import { TaggedSentence } from '../../language/tagged';
import { tag } from '../../language/tagger';
import { TAGS } from '../../language/tags';
import { readWithWink } from '../../language/wink';
import { encodeModel } from '../../model/file';
import { createRandom, type Random, shuffle } from '../random';
import { align } from './align';
import { AdaGrad, LearningClassifier } from './learner';
import { derivation, LearningParser } from './learning-parser';
import { type LabelledSentence, readTreebank } from './treebank';
import { buildVocabulary } from './vocabulary';

interface Schedule {
  /** The table has 2 ** bits weights. */
  bits: number;
  epochs: number;
  rate: number;
}

const SCHEDULES = {
  tagger: { bits: 21, epochs: 3, rate: 0.15 },
  parser: { bits: 22, epochs: 3, rate: 0.05 },
  labeller: { bits: 20, epochs: 2, rate: 0.15 },
  recogniser: { bits: 19, epochs: 4, rate: 0.15 },
} satisfies Record<string, Schedule>;

/** Titles, headings and list items have no closing period, so this share of the sentences loses its own. */
const UNFINISHED_SHARE = 0.15;
const FOLDS = 2;

interface Example {
  words: Word[];
  coarseTags: number[];
  tags: number[];
  /** From a tagger that has not seen the sentence, so that the later models learn to live with its mistakes. */
  predictedTags: number[];
  heads: number[];
  labels: number[];
  entityClasses: number[];
}

function toExample({ text, tokens: all, entities }: LabelledSentence, lexicon: Lexicon, random: Random): Example {
  const last = all.length - 1;
  const canLoseEnd =
    last > 0 && text.slice(all[last].start, all[last].end) === '.' && all.every(({ head }) => head !== last);
  const tokens = canLoseEnd && random() < UNFINISHED_SHARE ? all.slice(0, -1) : all;
  const words = tokens.map(({ start, end }) => lexicon.word(text.slice(start, end)));
  return {
    words,
    coarseTags: readWithWink(words.map((word, i) => standIn(word, text, tokens[i].start))).coarseTags,
    tags: tokens.map((token) => TAGS.indexOf(token.tag)),
    predictedTags: [],
    heads: tokens.map(({ head }) => head),
    labels: tokens.map((token) => LABELS.indexOf(token.label)),
    entityClasses: entityClasses(entities, tokens.length),
  };
}

function fit(
  { bits, epochs, rate }: Schedule,
  examples: readonly Example[],
  random: Random,
  createLesson: (table: AdaGrad) => (example: Example) => void,
): Int8Array {
  const table = new AdaGrad(bits);
  const learn = createLesson(table);
  let seen = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const example of shuffle([...examples], random)) {
      // A rate that falls to nothing does the work of averaging.
      table.rate = rate * (1 - seen++ / (epochs * examples.length));
      learn(example);
    }
  }
  return table.quantised();
}

function trainTagger(examples: readonly Example[], edge: Word, random: Random): Int8Array {
  return fit(SCHEDULES.tagger, examples, random, (table) => {
    const tagger = new LearningClassifier(table, TAGS.length);
    return ({ words, coarseTags, tags }) => {
      tagger.answers = tags;
      tag(tagger, words, coarseTags, edge);
    };
  });
}

function predictTags(examples: readonly Example[], edge: Word, random: Random): void {
  const foldOf = (i: number): number => Math.floor((i * FOLDS) / examples.length);
  for (let fold = 0; fold < FOLDS; fold++) {
    const others = examples.filter((_, i) => foldOf(i) !== fold);
    const tagger = new Classifier(new QuantisedWeights(trainTagger(others, edge, random)), TAGS.length);
    for (const example of examples.filter((_, i) => foldOf(i) === fold)) {
      example.predictedTags = tag(tagger, example.words, example.coarseTags, edge);
    }
  }
}

const columns = ({ words, predictedTags }: Example, edge: Word): TaggedSentence =>
  new TaggedSentence(words, predictedTags, edge);

function trainParser(examples: readonly Example[], edge: Word, random: Random): Int8Array {
  return fit(SCHEDULES.parser, examples, random, (table) => {
    const parser = new LearningParser(table);
    return (example) => {
      const actions = derivation(example.heads);
      if (actions) parser.learn(columns(example, edge), actions);
    };
  });
}

function trainLabeller(examples: readonly Example[], edge: Word, random: Random): Int8Array {
  return fit(SCHEDULES.labeller, examples, random, (table) => {
    const labeller = new LearningClassifier(table, LABELS.length);
    return (example) => {
      labeller.answers = example.labels;
      label(labeller, columns(example, edge), example.heads);
    };
  });
}

function trainRecogniser(examples: readonly Example[], edge: Word, random: Random): Int8Array {
  return fit(SCHEDULES.recogniser, examples, random, (table) => {
    const recogniser = new LearningClassifier(table, ENTITY_CLASS_COUNT, true);
    return (example) => {
      recogniser.answers = example.entityClasses;
      recognise(recogniser, columns(example, edge));
    };
  });
}

/** Trains on `DATA/syntax/silver-train.conllu.gz`. The same seed gives the same bytes. */
export async function trainLanguageModel(dataFolder: string, { seed }: { seed: number }): Promise<Uint8Array> {
  const sentences: LabelledSentence[] = [];
  for await (const sentence of readTreebank(dataFolder, 'silver-train')) sentences.push(align(sentence));
  const random = createRandom(seed);
  const vocabulary = buildVocabulary(sentences);
  const lexicon = new Lexicon(vocabulary);
  const { edge } = lexicon;
  const examples = sentences
    .splice(0)
    .filter(({ tokens }) => tokens.length > 0)
    .map((sentence) => toExample(sentence, lexicon, random));
  predictTags(examples, edge, random);
  const model: LanguageModel = {
    vocabulary,
    tagger: trainTagger(examples, edge, random),
    parser: trainParser(examples, edge, random),
    labeller: trainLabeller(examples, edge, random),
    recogniser: trainRecogniser(examples, edge, random),
  };
  return encodeModel(MODEL_KIND, model);
}
