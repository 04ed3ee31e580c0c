// What a house style gains on posts that it was not learned from, and how well a check tells a swapped title.
// Usage: npx tsx bench/site.ts DATA [--split dev|test] [--repeats N] [--first-headlines FILE]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Analysis } from '../server/analysis';
import { loadEngine } from '../server/cli/models';
import { readMarkdown } from '../server/markdown/read';
import { rouge1F } from '../server/metrics/rouge';
import { runToEnd } from '../server/steps';
import { parseStyle, printStyle } from '../server/style/file';
import type { HouseStyle } from '../server/style/style';
import { figure, formatTable } from '../server/training/evaluation/table';
import { createRandom, shuffle } from '../server/training/random';
import { exampleOf, type Example } from '../server/training/style/example';
import { mean } from '../server/training/style/habits';
import { learnStyle } from '../server/training/style/learn';
import { crossValidate } from '../server/training/style/validate';
import { readSiteFiles, type SiteFile } from './site-files';

const FEW_POSTS = 40;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    split: { type: 'string', default: 'dev' },
    repeats: { type: 'string', default: '3' },
    'first-headlines': { type: 'string' },
  },
});
const files = await readSiteFiles(positionals[0], options.split);
const engine = loadEngine();
const random = createRandom(1);
const firstHeadlines: string[] = [];

function analyse({ text }: SiteFile, style?: HouseStyle): Analysis | undefined {
  const analysis = runToEnd(engine.analyse(runToEnd(readMarkdown(text)), { style }));
  return 'reason' in analysis ? undefined : analysis;
}

interface Post extends SiteFile {
  example?: Example;
  plain: string;
  /** Whether these miss the subject: its own title, that of another post of its site, and one from another site. */
  misses: boolean[];
}

function readPost(file: SiteFile): Post {
  const titleFrom = (isSameSite: boolean): string => {
    const others = files.filter(({ source, title }) => (source === file.source) === isSameSite && title !== file.title);
    return others[Math.floor(random() * others.length)].title;
  };
  const analysis = analyse(file);
  const titles = [file.title, titleFrom(true), titleFrom(false)];
  return {
    ...file,
    example: exampleOf(runToEnd(readMarkdown(file.text)), engine),
    plain: analysis?.headlines()[0]?.text ?? '',
    misses: titles.map((title) => analysis?.scoreTitle(title).missesSubject ?? false),
  };
}

function gainFrom(count: number, posts: readonly Post[], log?: string[]): number {
  const order = shuffle([...posts], random);
  const examples = order.slice(0, count).flatMap(({ example }) => example ?? []);
  const style = parseStyle(printStyle(learnStyle(examples, [...crossValidate(examples)].flat()).style));
  return mean(
    order.slice(count).map((post) => {
      const { id, title, plain } = post;
      const styled = analyse(post, style)?.headlines()[0]?.text ?? '';
      log?.push(`${JSON.stringify({ id, plain, styled })}\n`);
      return rouge1F(styled, title) - rouge1F(plain, title);
    }),
  );
}

const posts = files.map(readPost);
const sites = [...new Set(posts.map(({ source }) => source))].sort().map((name) => {
  const own = posts.filter(({ source }) => source === name);
  const repeated = (gain: (repeat: number) => number): number =>
    mean(Array.from({ length: Number(options.repeats) }, (_, repeat) => gain(repeat)));
  const figures = [
    mean(own.map(({ plain, title }) => rouge1F(plain, title))),
    repeated(() => gainFrom(FEW_POSTS, own)),
    repeated((repeat) => gainFrom(own.length >> 1, own, repeat === 0 ? firstHeadlines : undefined)),
  ];
  return { name, count: own.length, figures };
});
const means = sites[0].figures.map((_, at) => mean(sites.map(({ figures }) => figures[at])));
console.log(
  formatTable(
    ['Site', 'Posts', 'ROUGE-1 F, no style', `Gain from ${FEW_POSTS} posts`, 'Gain from half'],
    [...sites, { name: 'Mean', count: '', figures: means }].map(({ name, count, figures }) => [
      name,
      count,
      ...figures.map((value) => figure(value)),
    ]),
  ),
);
console.log(
  `\n${formatTable(
    ['Title', 'Flagged as missing the subject'],
    ['As published', 'Swapped within its site', 'Swapped between sites'].map((name, at) => [
      name,
      `${figure(100 * mean(posts.map(({ misses }) => Number(misses[at]))), 1)}%`,
    ]),
  )}`,
);
if (options['first-headlines']) writeFileSync(options['first-headlines'], firstHeadlines.join(''));
