// Usage: npx tsx bench/decoder.ts [CORPUS]
// Times the decoder against Algorithm 1 as printed, on the same tabulated scores.
import { readModel } from '../server/cli/models';
import { decode } from '../server/headline/decoder';
import type { Lattice } from '../server/headline/lattice';
import { loadPaperModel, TAG_COUNT } from '../server/headline/paper/model';
import { buildLattice, MAX_HEADLINE_TOKENS } from '../server/headline/paper/score';
import { createContext } from '../server/headline/paper/signals';
import { readCorpus } from '../server/training/corpus';
import { paperExamples } from '../server/training/paper/example';
import { createRandom } from '../server/training/random';
import { algorithm1 } from './algorithm1';
import { cpuMilliseconds } from './cpu-time';

const ARTICLES = 10;
/** Of an article's 300 tokens, the symbols never reach the lattice. */
const FULL_SIZE = 250;
const ROUNDS = 5;
const ROUND_MILLISECONDS = 200;

async function paperLattices(corpus: string): Promise<Lattice[]> {
  const { statistics, weights } = loadPaperModel(readModel('paper'));
  const analyse = paperExamples(readModel('language'));
  const lattices: Lattice[] = [];
  for await (const record of readCorpus(corpus)) {
    const article = analyse(record)?.article;
    if (!article || article.words.length < FULL_SIZE) continue;
    if (lattices.push(buildLattice(createContext(article, statistics), weights)) === ARTICLES) break;
  }
  if (lattices.length === 0) throw new Error(`No article in ${corpus} is long enough.`);
  return lattices;
}

/** Tags and scores are uniform, which leaves the decoder's bounds little to rule out. */
function randomLattice(size: number, forbiddenShare: number): Lattice {
  const random = createRandom(size);
  const scores = (length: number, forbidden = 0): Float64Array =>
    Float64Array.from({ length }, () => (random() < forbidden ? -Infinity : random()));
  return {
    size,
    tags: Uint8Array.from({ length: size }, () => random() * (TAG_COUNT - 1)),
    tagCount: TAG_COUNT,
    start: scores(size),
    step: scores(size * size, forbiddenShare),
    end: scores(size),
    trigram: Float32Array.from(scores(TAG_COUNT ** 3)),
    position: scores(MAX_HEADLINE_TOKENS),
  };
}

function millisecondsEach(run: (lattice: Lattice) => unknown, lattices: Lattice[]): number {
  const start = cpuMilliseconds();
  let calls = 0;
  for (; cpuMilliseconds() - start < ROUND_MILLISECONDS; calls += lattices.length) lattices.forEach(run);
  return (cpuMilliseconds() - start) / calls;
}

/** The two take turns, so that a busy machine slows both, and each keeps its best round. */
function compare(lattices: Lattice[]): Record<string, number> {
  let printed = Infinity;
  let ours = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    printed = Math.min(printed, millisecondsEach(algorithm1, lattices));
    ours = Math.min(ours, millisecondsEach(decode, lattices));
  }
  const rounded = (value: number): number => Number(value.toPrecision(3));
  return {
    'Algorithm 1, ms': rounded(printed),
    'decoder, ms': rounded(ours),
    'times as fast': rounded(printed / ours),
  };
}

console.table({
  "300 tokens, the paper's signals": compare(await paperLattices(process.argv[2] ?? 'docs')),
  '300 tokens, random scores': compare([randomLattice(300, 0)]),
  '3 to 40 tokens, 85% of steps forbidden': compare(Array.from({ length: 38 }, (_, i) => randomLattice(i + 3, 0.85))),
});
