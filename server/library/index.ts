// What `import ... from 'heads-headlines'` gives: the core, with the shipped models.
import type { Analysis, Refusal } from '../analysis';
import { loadEngine } from '../cli/models';
import { titleEdit } from '../markdown/edit/title';
import { readMarkdown } from '../markdown/read';
import { applySplices } from '../markdown/splice';
import { runToEnd } from '../steps';
import { parseStyle } from '../style/file';

export type { Casing, Headline, HeadlineOptions, Keyword, Preset, Refusal, Shape, TitleScore } from '../analysis';
export type { Span } from '../markdown/prose';
export { rouge, type RougeOptions, type RougeScore, type RougeVariant } from '../metrics/rouge';

export interface HeadsOptions {
  /** The front matter key that holds the title. Default `title`. */
  titleKey?: string;
  /** The text of a house style's file, as `heads learn` writes it. */
  style?: string;
  /** A folder that `heads train` wrote. Models that it lacks are the shipped ones. */
  models?: string;
}

export interface Article extends Omit<Analysis, 'evidence'> {
  title: string | null;
}

export interface Heads {
  /** Reads Markdown or plain text. It never throws: if there is nothing to suggest, it gives the reason. */
  read(markdown: string): Article | Refusal;
  /** The text with its title replaced or added, and every other character as it was. Throws if it is not text, or too long. */
  retitle(markdown: string, title: string): string;
}

/** Loads the models, so keep the result. Throws if a model or the style is damaged. */
export function createHeads({ titleKey, style, models }: HeadsOptions = {}): Heads {
  const engine = loadEngine(models);
  const scope = { style: style === undefined ? undefined : readStyle(style) };
  return {
    read(markdown) {
      const document = runToEnd(readMarkdown(markdown, { titleKey }));
      const analysis = runToEnd(engine.analyse(document, scope));
      return 'reason' in analysis ? analysis : { ...analysis, title: document.title?.text ?? null };
    },
    retitle(markdown, title) {
      const document = runToEnd(readMarkdown(markdown, { titleKey }));
      if (document.refusal) throw new Error(document.refusal);
      return applySplices(markdown, titleEdit(document, title));
    },
  };
}

function readStyle(text: string): ReturnType<typeof parseStyle> {
  try {
    return parseStyle(text);
  } catch (cause) {
    throw new Error(`The house style cannot be used: ${(cause as Error).message}.`, { cause });
  }
}
