import { readFileSync } from 'node:fs';
import { readModels } from '../../server/cli/models';
import { createEngine } from '../../server/engine';
import { loadGistModel, readGist } from '../../server/gist/gist';
import { loadHeadlineModel } from '../../server/headline/model';
import { readingOf } from '../../server/headline/reading/reading';
import { candidatesOf, extend } from '../../server/headline/search/candidates';
import { NO_STEERING } from '../../server/headline/search/steering';
import { createAnalyser } from '../../server/language/analyser';
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';

const files = readModels();
const engine = createEngine(files);
const analyser = createAnalyser(files.language);
const gistModel = loadGistModel(files.gist);
const model = loadHeadlineModel(files.headline);

export const NIGHT_FERRY = readFileSync('examples/night-ferry.md', 'utf8');

export const outcomeOf = (text: string) => runToEnd(engine.analyse(runToEnd(readMarkdown(text))));

export function analyse(text: string) {
  const outcome = outcomeOf(text);
  if ('reason' in outcome) throw new Error(outcome.reason);
  return outcome;
}

export const textsOf = (text: string, options = {}) =>
  analyse(text)
    .headlines(options)
    .map((headline) => headline.text);

/** Everything that the ranker could choose from, so that a test holds whatever the ranker prefers. */
export function candidatesFor(text: string) {
  const article = runToEnd(analyser.read(runToEnd(readMarkdown(text)).blocks));
  const reading = runToEnd(readingOf(article, runToEnd(readGist(article, gistModel, analyser)), analyser));
  const limits = { ...NO_STEERING, maxLength: 120 };
  const plain = candidatesOf(reading, model, limits);
  return [...plain, ...extend(plain, plain, reading, limits)];
}

export const wordingsFor = (text: string) => candidatesFor(text).map((candidate) => candidate.text.toLowerCase());
