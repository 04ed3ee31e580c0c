// How often a post's own title scores above another from its site, and above its own words shuffled.
// Usage: npx tsx bench/checks/title-score.ts CORPUS
import { loadEngine } from '../../server/cli/models';
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';
import { readCorpus } from '../../server/training/corpus';
import { withComparisons } from '../../server/training/headline/train';
import { createRandom, shuffle } from '../../server/training/random';

const engine = loadEngine();
const random = createRandom(1);
const wins = { 'another title of the site': [] as boolean[], 'its words shuffled': [] as boolean[] };

for await (const { title, body, otherTitle } of withComparisons(readCorpus(process.argv[2]))) {
  const analysis = runToEnd(engine.analyse(runToEnd(readMarkdown(body))));
  if ('reason' in analysis) continue;
  const shuffled = shuffle(title.split(' '), random).join(' ');
  const beats = (rival: string): boolean => analysis.scoreTitle(title).score > analysis.scoreTitle(rival).score;
  if (otherTitle && otherTitle !== title) wins['another title of the site'].push(beats(otherTitle));
  if (shuffled !== title) wins['its words shuffled'].push(beats(shuffled));
}

for (const [rival, results] of Object.entries(wins)) {
  console.log(
    `Beats ${rival}: ${((100 * results.filter(Boolean).length) / results.length).toFixed(1)}% of ${results.length}`,
  );
}
