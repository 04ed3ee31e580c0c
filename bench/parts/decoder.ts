// Times the decoder against Algorithm 1 as printed, on the same tabulated scores.
import { readModel } from '../../server/cli/models';
import { decode } from '../../server/headline/decoder';
import type { Lattice } from '../../server/headline/lattice';
import { loadPaperModel, TAG_COUNT } from '../../server/headline/paper/model';
import { buildLattice, MAX_HEADLINE_TOKENS } from '../../server/headline/paper/score';
import { createContext } from '../../server/headline/paper/signals';
import type { CorpusArticle } from '../../server/training/corpus';
import { formatTable } from '../../server/training/evaluation/table';
import { paperExamples } from '../../server/training/paper/example';
import { createRandom } from '../../server/training/random';
import { algorithm1 } from '../algorithm1';
import { cpuMilliseconds, rounded } from '../measure';
import { atLeast, type Part } from '../part';

const ARTICLES = 10;
/** Of an article's 300 tokens, the symbols never reach the lattice. */
const FULL_SIZE = 250;
const ROUNDS = 5;
const ROUND_MILLISECONDS = 200;

function paperLattices(records: CorpusArticle[]): Lattice[] {
  const { statistics, weights } = loadPaperModel(readModel('paper'));
  const analyse = paperExamples(readModel('language'));
  const lattices: Lattice[] = [];
  for (const record of records) {
    const article = analyse(record)?.article;
    if (!article || article.words.length < FULL_SIZE) continue;
    if (lattices.push(buildLattice(createContext(article, statistics), weights)) === ARTICLES) break;
  }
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
  let [spent, calls] = [0, 0];
  for (; spent < ROUND_MILLISECONDS; calls += lattices.length) spent += cpuMilliseconds(() => lattices.forEach(run));
  return spent / calls;
}

/** The two take turns, so that a busy machine slows both, and each keeps its best round. */
function compare(lattices: Lattice[]): [printed: number, ours: number, ratio: number] {
  let printed = Infinity;
  let ours = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    printed = Math.min(printed, millisecondsEach(algorithm1, lattices));
    ours = Math.min(ours, millisecondsEach(decode, lattices));
  }
  return [printed, ours, printed / ours];
}

export const decoder: Part = async ({ articles }) => {
  const paper = compare(paperLattices(articles.post));
  const rows = {
    "300 tokens, the paper's features": paper,
    '300 tokens, random scores': compare([randomLattice(300, 0)]),
    '3 to 40 tokens, 85% of steps forbidden': compare(Array.from({ length: 38 }, (_, i) => randomLattice(i + 3, 0.85))),
  };
  return {
    targets: [atLeast("The decoder with the paper's features: speed, to Algorithm 1 as printed", 20, paper[2])],
    tables: {
      decoder: formatTable(
        ['CPU ms', 'Algorithm 1', 'Our decoder', 'Times as fast'],
        Object.entries(rows).map(([name, figures]) => [name, ...figures.map(rounded)]),
      ),
    },
  };
};
