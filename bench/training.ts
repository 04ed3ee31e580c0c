// Usage: npx tsx bench/training.ts CORPUS [ARTICLES]
// Trains the paper's model on articles cut to 300 words, and works out how long the paper's corpus would take.
import { readModel } from '../server/cli/models';
import { readCorpus, type CorpusArticle } from '../server/training/corpus';
import { trainPaperModel } from '../server/training/paper/train';
import { cpuMilliseconds } from './cpu-time';

const PAPER_ARTICLES = 1_300_000;
const CORES = 2;
const FIRST_300_WORDS = /^\s*(?:\S+\s+){300}/;

const [corpus, limit = '5000'] = process.argv.slice(2);
let articles = 0;
let analysed = 0;

async function* sample(): AsyncGenerator<CorpusArticle> {
  for await (const article of readCorpus(corpus)) {
    const body = FIRST_300_WORDS.exec(article.body)?.[0];
    if (body === undefined) continue;
    yield { ...article, body };
    if (++articles === Number(limit)) break;
  }
  // The few articles still with the threads are counted as learning, which can only raise the estimate.
  analysed = cpuMilliseconds();
}

const start = cpuMilliseconds();
await trainPaperModel(sample(), { language: readModel('language'), epochs: 1, threads: CORES });
const analysis = (analysed - start) / articles;
const learning = (cpuMilliseconds() - analysed) / articles;
console.table({
  articles,
  'analysis (all cores), CPU ms an article': analysis.toFixed(1),
  'counting and one epoch (one core), CPU ms an article': learning.toFixed(1),
  'hours for 1.3 million articles on 2 cores': (((analysis / CORES + learning) * PAPER_ARTICLES) / 3.6e6).toFixed(1),
  'peak resident MB': Math.round(process.resourceUsage().maxRSS / 1024),
});
