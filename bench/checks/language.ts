// Checks that real posts read the same in either order, and times paragraphs of awkward shapes at two sizes.
// Usage: npx tsx bench/checks/language.ts DATA
import { join } from 'node:path';
import { readModel } from '../../server/cli/models';
import { createAnalyser } from '../../server/language/analyser';
import type { Article } from '../../server/language/article';
import { isEnglish } from '../../server/language/english';
import type { ProseBlock } from '../../server/markdown/prose';
import { runToEnd } from '../../server/steps';
import { readSamples } from '../../server/training/evaluation/samples';
import { cpuMilliseconds } from '../measure';

const SHAPES = { 'ordinary text': 'The night ferry left at nine. ', 'no end': 'and the tide rose ', 'no space': 'ab.' };

function readAll(posts: ProseBlock[][]): Article[] {
  const analyser = createAnalyser(readModel('language'));
  return posts.map((blocks) => runToEnd(analyser.read(blocks)));
}

const fingerprint = ({ sentences }: Article): string =>
  JSON.stringify(sentences.map(({ tokens }) => tokens.map(({ text, tag, lemma }) => `${text}/${tag}/${lemma}`)));

const posts: ProseBlock[][] = [];
for await (const { document } of readSamples(join(process.argv[2], 'blogs/dev.jsonl.gz'))) posts.push(document.blocks);

const forwards = readAll(posts);
const backwards = readAll(posts.toReversed()).reverse();
const changed = forwards.filter((article, i) => fingerprint(article) !== fingerprint(backwards[i])).length;
console.log(`Taken for English: ${forwards.filter(isEnglish).length} of ${posts.length} posts`);
console.log(`Posts that read differently in reverse order: ${changed}`);
if (changed > 0) process.exitCode = 1;

for (const [name, unit] of Object.entries(SHAPES)) {
  const times = [100_000, 1_000_000].map((size) => {
    const text = unit.repeat(size / unit.length);
    const block: ProseBlock = { kind: 'paragraph', level: 0, text, marks: [], span: { start: 0, end: text.length } };
    return cpuMilliseconds(() => readAll([[block]])).toFixed(0);
  });
  console.log(`One paragraph of 0.1 and 1 MB, ${name}: ${times.join(' and ')} ms`);
}
