import { refusalOf } from '../../engine';
import { loadGistModel, readGist } from '../../gist/gist';
import type { Lexicon } from '../../gist/lexicon';
import { readingOf, type Reading } from '../../headline/reading/reading';
import { createAnalyser } from '../../language/analyser';
import type { Token } from '../../language/article';
import { readMarkdown } from '../../markdown/read';
import { hashText } from '../../model/hash';
import { runToEnd } from '../../steps';
import type { CorpusArticle } from '../corpus';
import { foldOf } from '../gist/train';
import { createRandom, shuffle } from '../random';

export interface TitledArticle extends CorpusArticle {
  /** The title of another article from the same source. */
  otherTitle?: string;
  /** Model-labelled headlines that may not come from the decoder. */
  labelled?: string[];
  /** Headlines that a language model wrote for it. */
  written?: readonly string[];
}

export interface ReadArticle {
  id: string;
  source: string;
  reading: Reading;
  title: readonly Token[];
  written: (readonly Token[])[];
  /** Corrupted titles: its own words in another order, and another article's. */
  shuffled?: readonly Token[];
  swapped?: readonly Token[];
  labelled: Map<string, readonly Token[]>;
}

export interface ReadingModels {
  language: Uint8Array;
  gist: Uint8Array;
  /** When the gist model was trained on the same articles: by fold, a lexicon that has not seen their titles. */
  heldOutLexicons?: readonly Lexicon[];
}

export function readTask(models: ReadingModels): (article: TitledArticle) => ReadArticle | undefined {
  const analyser = createAnalyser(models.language);
  const gistModel = loadGistModel(models.gist);
  return ({ id, source, title, body, otherTitle, labelled = [], written = [] }) => {
    const article = runToEnd(analyser.read(runToEnd(readMarkdown(body)).blocks));
    const read = (text: string | undefined): readonly Token[] | undefined => {
      const tokens = text && text !== title ? analyser.readTitle(text, article) : [];
      return tokens.length > 0 ? tokens : undefined;
    };
    const tokens = analyser.readTitle(title, article);
    if (tokens.length === 0 || refusalOf(article)) return undefined;
    const lexicon = models.heldOutLexicons?.[foldOf(source)] ?? gistModel.lexicon;
    const gist = runToEnd(readGist(article, { ...gistModel, lexicon }, analyser));
    const reading = runToEnd(readingOf(article, gist, analyser));
    const words = title.split(' ');
    return {
      id,
      source,
      reading,
      title: tokens,
      written: written.map((text) => analyser.readTitle(text, article)),
      shuffled: words.length > 2 ? read(shuffle(words, createRandom(hashText(id))).join(' ')) : undefined,
      swapped: read(otherTitle),
      labelled: new Map(labelled.map((text) => [text, analyser.readTitle(text, article)])),
    };
  };
}
