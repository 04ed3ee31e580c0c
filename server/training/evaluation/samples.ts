import { buildLsi, type Similarity } from '../../metrics/lsi';
import { readMarkdown, type MarkdownDocument } from '../../markdown/read';
import { runToEnd } from '../../steps';
import { CorpusError, readCorpus, type CorpusArticle } from '../corpus';
import { createRandom } from '../random';

/** The filter applies first, then the offset, then the limit. */
export interface Selection {
  source?: string;
  offset?: number;
  limit?: number;
}

export interface Sample extends CorpusArticle {
  document: MarkdownDocument;
  /** The visible words, one block a line. */
  prose: string;
}

const LSI_DOCUMENTS = 20_000;

export function toSample(record: CorpusArticle): Sample {
  const document = runToEnd(readMarkdown(record.body));
  return { ...record, document, prose: document.blocks.map((block) => block.text).join('\n') };
}

export async function* readSamples(corpus: string, selection: Selection = {}): AsyncGenerator<Sample> {
  const { source, offset = 0, limit = Infinity } = selection;
  const sources = new Set<string>();
  let matching = 0;
  for await (const record of readCorpus(corpus)) {
    sources.add(record.source);
    if (source !== undefined && record.source !== source) continue;
    if (++matching > offset) yield toSample(record);
    if (matching >= offset + limit) return;
  }
  if (matching > offset) return;
  if (matching > 0)
    throw new CorpusError(`An offset of ${offset} skips all ${matching} articles chosen from ${corpus}.`);
  if (sources.size === 0) throw new CorpusError(`${corpus} has no articles.`);
  throw new CorpusError(
    `${corpus} has no articles from "${source}". Its sources are: ${[...sources].sort().join(', ')}.`,
  );
}

/** The latent space of the first articles of each corpus. */
export async function learnLsi(...corpora: string[]): Promise<Similarity> {
  const documents: string[] = [];
  const limit = Math.ceil(LSI_DOCUMENTS / corpora.length);
  for (const corpus of corpora) for await (const { prose } of readSamples(corpus, { limit })) documents.push(prose);
  return buildLsi(documents, createRandom(1));
}
