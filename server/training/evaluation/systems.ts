import * as v from 'valibot';
import type { HeadlineOptions } from '../../analysis';
import type { Engine } from '../../engine';
import { paperHeadlines } from '../../headline/paper/headlines';
import { loadPaperModel } from '../../headline/paper/model';
import { createAnalyser } from '../../language/analyser';
import type { Article, Token } from '../../language/article';
import { runToEnd } from '../../steps';
import { hmmHeadline, learnStoryModel } from '../baselines/hmm';
import { topKeywords } from '../baselines/keywords';
import { firstTokens, lead } from '../baselines/lead';
import { shortestPath } from '../baselines/shortest-path';
import { readRecords } from './records';
import { readSamples, type Sample } from './samples';
import type { SystemName } from './names';

/** Gives an article's headlines, best first. */
export type System = (sample: Sample) => { text: string; score?: number }[];
export type Systems = Map<string, System>;

export interface SystemSettings {
  readModel(name: 'language' | 'paper'): Uint8Array;
  loadEngine(): Engine;
  headlines?: HeadlineOptions;
  /** The scorer's limit, which the lead then fills. */
  byteLimit?: number;
  /** The corpus from which the HMM learns its model of stories. */
  train?: string;
}

/** Section 7.2 of the HEADS paper. */
const BASELINE_WORDS = 8;
const STORY_MODEL_ARTICLES = 5000;

function once<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

const offer = (texts: readonly string[]): ReturnType<System> =>
  texts.filter((text) => text.trim()).map((text) => ({ text }));

/** Loads only the models that the named systems need. */
export async function loadSystems(names: readonly SystemName[], settings: SystemSettings): Promise<Systems> {
  const analyser = once(() => createAnalyser(settings.readModel('language')));
  const paper = once(() => loadPaperModel(settings.readModel('paper')));
  const read = ({ document }: Sample): Article => runToEnd(analyser().read(document.blocks));
  const baseline =
    (choose: (article: Article) => Token[]): System =>
    (sample) =>
      offer([
        choose(read(sample))
          .map(({ text }) => text)
          .join(' '),
      ]);

  async function* stories(): AsyncGenerator<Article> {
    if (!settings.train) throw new Error('The hmm baseline learns from a corpus: name one with --train.');
    for await (const sample of readSamples(settings.train, { limit: STORY_MODEL_ARTICLES })) yield read(sample);
  }

  const loaders: Record<SystemName, () => System | Promise<System>> = {
    heads() {
      const engine = settings.loadEngine();
      return ({ document }) => {
        // The author's title is the answer, so the engine must not see it.
        const analysis = runToEnd(engine.analyse({ ...document, title: null }));
        return 'reason' in analysis ? [] : analysis.headlines(settings.headlines);
      };
    },
    author: () => (sample) => offer([sample.title]),
    lead: () => (sample) => offer([lead(sample.document.blocks, BASELINE_WORDS, settings.byteLimit)]),
    paper: () => (sample) => offer(paperHeadlines(read(sample), analyser(), paper())),
    'first-sentence': () => baseline((article) => firstTokens(article, BASELINE_WORDS)),
    async hmm() {
      const hmm = { analyser: analyser(), statistics: paper().statistics, story: await learnStoryModel(stories()) };
      return baseline((article) => hmmHeadline(article, hmm, BASELINE_WORDS));
    },
    'word-graph': () => baseline((article) => shortestPath(article, BASELINE_WORDS)),
    keywords: () => baseline((article) => topKeywords(article, paper().statistics, BASELINE_WORDS)),
  };
  const systems: Systems = new Map();
  for (const name of names) systems.set(name, await loaders[name]());
  return systems;
}

/** Another program's headlines, from `{"id", "headlines"}` JSON lines. */
export async function readOutsideSystem(path: string, count = Infinity): Promise<System> {
  const records = await readRecords(path, v.object({ id: v.string(), headlines: v.array(v.string()) }));
  const headlines = new Map(records.map((record) => [record.id, offer(record.headlines).slice(0, count)]));
  return ({ id }) => {
    if (!headlines.has(id)) throw new Error(`${path} has no line for the article "${id}".`);
    return headlines.get(id)!;
  };
}
