import { readPassage, readTitlePassage, type Passage } from '../../headline/paper/passage';
import { createAnalyser } from '../../language/analyser';
import { readMarkdown } from '../../markdown/read';
import { runToEnd } from '../../steps';
import type { CorpusArticle } from '../corpus';

export interface Example {
  title: Passage;
  article: Passage;
}

/** Past this a "title" is a misplaced paragraph, and one such example would outweigh hundreds. */
const MAX_TITLE_TOKENS = 50;

/** The task that analyses a corpus. It gives nothing for an article without a title or without prose. */
export function paperExamples(language: Uint8Array): (record: CorpusArticle) => Example | undefined {
  const analyser = createAnalyser(language);
  return (record) => {
    const analysed = runToEnd(analyser.read(runToEnd(readMarkdown(record.body)).blocks));
    const title = readTitlePassage(record.title, analysed, analyser);
    if (title.words.length === 0 || title.words.length > MAX_TITLE_TOKENS) return undefined;
    const article = readPassage(analysed, analyser).passage;
    return article.words.length > 0 ? { title, article } : undefined;
  };
}
