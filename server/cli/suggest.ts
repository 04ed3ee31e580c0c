import type { HeadlineOptions, Shape } from '../analysis';
import type { Engine } from '../engine';
import { readMarkdown } from '../markdown/read';
import { rouge1F } from '../metrics/rouge';
import { styleFinder, type StyleChoice } from '../site/style-files';
import { runToEnd } from '../steps';
import type { HouseStyle } from '../style/style';
import { loadEngine } from './models';
import { readArticle } from './read-article';
import { printError, printLines } from './terminal';

interface SuggestOptions extends HeadlineOptions {
  json?: boolean;
  keywords: number;
  titleKey?: string;
  models?: string;
  style?: StyleChoice;
}

interface Report {
  file: string;
  title: string | null;
  titleScore: number | null;
  headlines: { text: string; score: number; shape: Shape; rouge1?: number }[];
  keywords: { text: string; score: number }[];
  gist?: string;
  reason?: string;
}

const emptyReport = (file: string): Report => ({ file, title: null, titleScore: null, headlines: [], keywords: [] });

function reportOn(file: string, text: string, engine: Engine, options: SuggestOptions, style?: HouseStyle): Report {
  const document = runToEnd(readMarkdown(text, { titleKey: options.titleKey }));
  if (document.refusal) throw new Error(document.refusal);
  const title = document.title?.text || null;
  const analysis = runToEnd(engine.analyse(document, { style }));
  if ('reason' in analysis) return { ...emptyReport(file), title, reason: analysis.reason };

  const comparable = document.title?.isTemplate ? null : title;
  const headlines = analysis.headlines(options).map(({ text, score, shape }) => ({
    text,
    score,
    shape,
    rouge1: comparable === null ? undefined : Number(rouge1F(text, comparable).toFixed(3)),
  }));
  return {
    file,
    title,
    titleScore: comparable === null ? null : analysis.scoreTitle(comparable, options).score,
    headlines,
    keywords: analysis.keywords(options.keywords).map(({ text, score }) => ({ text, score })),
    gist: analysis.gist(),
    reason: headlines.length === 0 ? 'No sentence gives a complete headline within the length limit.' : undefined,
  };
}

function linesOf({ file, title, titleScore, headlines, keywords, reason }: Report): string[] {
  const scored = (score: number | null, text: string): string => `  ${String(score ?? '').padStart(3)}  ${text}`;
  return [
    file,
    ...(title === null ? [] : [scored(titleScore, `${title}  (current title)`)]),
    ...headlines.map(({ text, score, rouge1 }) =>
      scored(score, rouge1 === undefined ? text : `${text}  (ROUGE-1 ${rouge1.toFixed(2)})`),
    ),
    ...(reason ? [`  ${reason}`] : []),
    ...(keywords.length > 0 ? [`  Keywords: ${keywords.map(({ text }) => text).join(', ')}`] : []),
  ];
}

export async function suggest(files: readonly string[], options: SuggestOptions): Promise<void> {
  const engine = loadEngine(options.models);
  const styleFor = styleFinder(options.style);
  for (const file of files) {
    try {
      const report = reportOn(file, await readArticle(file), engine, options, await styleFor(file));
      printLines(options.json ? [JSON.stringify(report)] : linesOf(report));
    } catch (error) {
      const reason = (error as Error).message;
      printError(`${file}: ${reason}`);
      if (options.json) printLines([JSON.stringify({ ...emptyReport(file), reason })]);
    }
  }
}
