// Usage: npx tsx bench/peers/articles.ts CORPUS LIMIT [SOURCE]
// Writes a corpus's first articles for run.py, as the same prose that our own systems read.
import { readSamples } from '../../server/training/evaluation/samples';

const [corpus, limit, source] = process.argv.slice(2);
for await (const { id, prose } of readSamples(corpus, { limit: Number(limit), source })) {
  console.log(JSON.stringify({ id, text: prose }));
}
