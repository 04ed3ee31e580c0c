// Usage: npx tsx --expose-gc bench/language.ts DATA
import { join } from 'node:path';
import { readModel } from '../server/cli/models';
import { createAnalyser, isEnglish } from '../server/language/analyser';
import type { Analyser, Article } from '../server/language/article';
import { isWord } from '../server/language/words';
import type { ProseBlock } from '../server/markdown/prose';
import { readMarkdown } from '../server/markdown/read';
import { runToEnd } from '../server/steps';
import { readCorpus } from '../server/training/corpus';
import { cpuMilliseconds } from './cpu-time';

const WARM_UP_POSTS = 50;
const SHORTEST_TIMED_POST = 400;
const PARSED_TOKENS = 350;

function timed<Result>(work: () => Result): [Result, number] {
  const start = cpuMilliseconds();
  return [work(), cpuMilliseconds() - start];
}

const median = (values: number[]): string => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(2);
const paragraph = (text: string): ProseBlock[] => [
  { kind: 'paragraph', level: 0, text, marks: [], span: { start: 0, end: text.length } },
];

function parseOpening(analyser: Analyser, { sentences }: Article): number {
  let count = 0;
  for (const { tokens } of sentences) {
    if (count >= PARSED_TOKENS) break;
    analyser.parse(tokens);
    analyser.entities(tokens);
    count += tokens.length;
  }
  return count;
}

const fingerprint = ({ sentences }: Article): string =>
  JSON.stringify(sentences.map(({ tokens }) => tokens.map(({ text, tag, lemma }) => `${text}/${tag}/${lemma}`)));

const bytes = readModel('language');
const [analyser, loading] = timed(() => createAnalyser(bytes));
const [other, loadingAgain] = timed(() => createAnalyser(bytes));
console.log(`Loading: ${loading.toFixed(0)} ms with wink, ${loadingAgain.toFixed(0)} ms for the model alone`);

const posts: ProseBlock[][] = [];
for await (const { body } of readCorpus(join(process.argv[2], 'blogs/dev.jsonl.gz'))) {
  posts.push(runToEnd(readMarkdown(body)).blocks);
}

const [reading, parsing]: number[][] = [[], []];
let english = 0;
const fingerprints = posts.map((blocks, i) => {
  const [article, readTime] = timed(() => runToEnd(analyser.read(blocks)));
  const [tokenCount, parseTime] = timed(() => parseOpening(analyser, article));
  const words = article.sentences.flatMap(({ tokens }) => tokens).filter(isWord).length;
  if (i >= WARM_UP_POSTS && words >= SHORTEST_TIMED_POST) {
    reading.push((1000 * readTime) / words);
    parsing.push((PARSED_TOKENS * parseTime) / tokenCount);
  }
  if (isEnglish(article)) english++;
  return fingerprint(article);
});
console.log(`Reading 1,000 fresh words: ${median(reading)} ms`);
console.log(`Trees and entities for ${PARSED_TOKENS} tokens: ${median(parsing)} ms`);
console.log(`Taken for English: ${english} of ${posts.length} posts`);

const backwards = posts.toReversed().map((blocks) => fingerprint(runToEnd(other.read(blocks))));
const changed = backwards.reverse().filter((print, i) => print !== fingerprints[i]).length;
console.log(`Posts that read differently in reverse order: ${changed}`);

const SHAPES = { 'ordinary text': 'The night ferry left at nine. ', 'no end': 'and the tide rose ', 'no space': 'ab.' };
for (const [name, unit] of Object.entries(SHAPES)) {
  const times = [100_000, 1_000_000].map((size) =>
    timed(() => runToEnd(analyser.read(paragraph(unit.repeat(size / unit.length)))))[1].toFixed(0),
  );
  console.log(`One paragraph of 0.1 and 1 MB, ${name}: ${times.join(' and ')} ms`);
}

for (let edit = 1; edit <= 40_000; edit++) {
  runToEnd(analyser.read(paragraph(`The ferry zq${edit} met Qz${edit}'s new-${edit} boat.`)));
  if (edit % 10_000 > 0) continue;
  globalThis.gc?.();
  console.log(`Heap after ${edit} edits with new words: ${(process.memoryUsage().heapUsed / 1e6).toFixed(0)} MB`);
}
