import { loadEngine } from '../../cli/models';
import type { Engine } from '../../engine';
import type { MarkdownDocument } from '../../markdown/document';
import { rouge1F } from '../../metrics/rouge';
import { readSource, type ReadingOptions, type Source, type Unreadable } from '../../site/assess';
import { runToEnd } from '../../steps';
import type { Evidence } from '../../style/features';

export interface Example extends Evidence {
  title: string;
  tags: string[];
  /** The title's words that the body has in lower case: only their capitals show a casing. */
  commonWords: string[];
  /** Each candidate's ROUGE-1 F against the title. */
  rewards: number[];
}

/** Nothing for a draft, or a post with no title or too little English prose. */
export function exampleOf(document: MarkdownDocument, engine: Engine): Example | undefined {
  if (document.isDraft || !document.title || document.title.isTemplate) return undefined;
  const analysis = runToEnd(engine.analyse(document));
  if ('reason' in analysis) return undefined;
  const title = document.title.text;
  const evidence = analysis.evidence(title);
  if (evidence.candidates.length === 0 || evidence.titleStems.length === 0) return undefined;
  return {
    ...evidence,
    title,
    tags: document.tags.map(({ text }) => text),
    commonWords: (title.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) =>
      document.blocks.some(({ text }) => text.includes(` ${word} `)),
    ),
    rewards: evidence.candidates.map(({ text }) => rouge1F(text, title)),
  };
}

export function exampleTask(options: ReadingOptions): (source: Source) => Promise<Example | Unreadable | undefined> {
  const engine = loadEngine(options.models);
  return async (source) => {
    const document = await readSource(source, options.titleKey);
    return 'error' in document ? document : exampleOf(document, engine);
  };
}
