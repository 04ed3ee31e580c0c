/** The columns of a term's row of features. The model file depends on their order. */
export enum Column {
  // The eight features of Doran et al. Here the last four are shares of the term's uses.
  Frequency,
  Idf,
  Position,
  Cohesion,
  Noun,
  Verb,
  Adjective,
  Compound,

  // Further shares of its uses.
  Name,
  Plural,
  Gerund,
  Numeral,
  Capitalised,
  CompoundHead,
  BeforeVerb,
  AfterPreposition,
  AfterDeterminer,
  InCode,
  InList,
  InQuotation,
  InBrackets,
  MeanPosition,

  // Counts of its uses.
  InHeading,
  InLink,
  Emphasised,
  InOpening,
  InEnding,
  InTopicSentence,
  InQuestion,
  InCueSentence,
  AfterCue,
  Earliness,
  Blocks,
  Tenths,

  // Its first use, and a few others.
  FirstOffset,
  FirstSentence,
  FirstBlock,
  FirstBlockKind,
  FirstPlace,
  FirstSentenceLength,
  FirstTag,
  TagBefore,
  TagAfter,
  FirstMarkup,
  FirstCueDistance,
  FirstHeading,
  SecondOffset,
  LastPosition,
  Letters,
  Shape,

  // The article, and the term beside the article's others.
  ArticleLength,
  ArticleHeadings,
  ArticlePersonal,
  ArticlePastTense,
  ArticleNames,
  Density,
  RelativeFrequency,
  RelativeCohesion,
  RelativeTfIdf,
  RelativeEarliness,

  // What the training corpus says of the stem, and of the words around its first use.
  TitleRate,
  TitleLift,
  Burstiness,
  WordBeforeLift,
  WordAfterLift,
  PairBeforeLift,
  SentenceOpeningLift,
  SuffixLift,

  // From the rough forest's chances, for the fine forest.
  Rough,
  RoughRank,
  RoughShare,
  RoughTotal,
  EarlierTotal,
  LeftNeighbours,
  RightNeighbours,
  FirstLeftNeighbour,
  FirstRightNeighbour,
  BestNeighbour,
  FirstSurroundings,
  MeanSurroundings,
  BestSurroundings,
  BestSentence,
  FirstSentenceShare,

  Count,
}

export const WIDTH: number = Column.Count;

/** Writes each row's `from` as a share of the greatest. */
export function fillRelative(rows: Float32Array, from: Column, to: Column): void {
  let greatest = 0;
  for (let row = 0; row < rows.length; row += WIDTH) greatest = Math.max(greatest, rows[row + from]);
  for (let row = 0; row < rows.length; row += WIDTH) rows[row + to] = rows[row + from] / (greatest || 1);
}
