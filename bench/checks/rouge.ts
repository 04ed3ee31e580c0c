// Usage: npx tsx bench/checks/rouge.ts DATA/research/duc2003.jsonl.gz [PYTHON]
// Compares our ROUGE with ROUGE-1.5.5 and Google's rouge-score. See reference.py for what to install.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { rouge } from '../../server/metrics/rouge';
import type { RougeScore, RougeVariant } from '../../server/metrics/rouge';
import { readCorpus } from '../../server/training/corpus';

const TOLERANCE = 0.001;
const PARTS = ['recall', 'precision', 'f'] as const;

interface Pair {
  candidate: string;
  references: string[];
}

interface Setting {
  scorer: 'ROUGE-1.5.5' | 'rouge-score';
  references: number;
  stem: boolean;
  stopWords: boolean;
  byteLimit?: number;
}

interface Answer {
  scores: Record<string, RougeScore>[];
  stopWords: string[];
}

const SETTINGS: Setting[] = [
  { scorer: 'ROUGE-1.5.5', references: 1, stem: false, stopWords: false },
  { scorer: 'ROUGE-1.5.5', references: 3, stem: false, stopWords: false, byteLimit: 75 },
  { scorer: 'ROUGE-1.5.5', references: 3, stem: false, stopWords: true },
  { scorer: 'ROUGE-1.5.5', references: 3, stem: true, stopWords: false, byteLimit: 75 },
  { scorer: 'rouge-score', references: 1, stem: false, stopWords: false },
  { scorer: 'rouge-score', references: 1, stem: true, stopWords: false },
];

const [corpus, python = 'python3'] = process.argv.slice(2);

// Each article gives two pairs: a person's headline, and the opening words, against the other people's headlines.
const allPairs: Pair[] = [];
for await (const { body, references: [first, ...references] = [] } of readCorpus(corpus)) {
  if (references.length === 0) throw new Error(`${corpus} needs several references for each article.`);
  allPairs.push({ candidate: first, references }, { candidate: body.split(/\s+/, 20).join(' '), references });
}

function compare(setting: Setting): object {
  const pairs = allPairs.map((pair) => ({ ...pair, references: pair.references.slice(0, setting.references) }));
  const script = fileURLToPath(new URL('reference.py', import.meta.url));
  const input = JSON.stringify({ ...setting, pairs });
  const answer = JSON.parse(execFileSync(python, [script], { input, encoding: 'utf8', maxBuffer: Infinity })) as Answer;
  const stopWords = new Set(answer.stopWords);
  const options = { ...setting, isStopWord: (word: string) => stopWords.has(word) };
  const variants = Object.keys(answer.scores[0]) as RougeVariant[];

  const differences = pairs.map(({ candidate, references }, index) =>
    variants.flatMap((variant) => {
      const ours = rouge(variant, candidate, references, options);
      return PARTS.map((part) => ours[part] - answer.scores[index][variant][part]);
    }),
  );
  const largest = (values: number[]): number => Math.max(...values.map(Math.abs));
  const agreeing = differences.filter((row) => largest(row) <= TOLERANCE).length;
  const ofMeans = largest(
    differences[0].map((_, i) => differences.reduce((sum, row) => sum + row[i], 0) / pairs.length),
  );

  // Each scorer alters Porter's stemmer in its own way, so with stemming only the means must agree.
  const passes = variants.length > 0 && (setting.stem ? ofMeans <= TOLERANCE : agreeing === pairs.length);
  if (!passes) process.exitCode = 1;
  return {
    ...setting,
    variants: variants.join(' '),
    agreeing: `${agreeing}/${pairs.length}`,
    ofMeans: Number(ofMeans.toFixed(5)),
    passes,
  };
}

console.table(SETTINGS.map(compare));
