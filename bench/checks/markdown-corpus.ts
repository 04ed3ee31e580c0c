// Checks the Markdown reader and its edits on a blog corpus, and exits with 1 if a check fails.
// Usage: npx tsx bench/checks/markdown-corpus.ts DATA [--every N] [--reader-only]
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { decodeHTML } from 'entities';
import { load } from 'js-yaml';
import MarkdownIt from 'markdown-it';
import { parse as parseToml } from 'smol-toml';
import { loadEngine } from '../../server/cli/models';
import type { MarkdownDocument } from '../../server/markdown/document';
import { tagKeyOf, tagsEdit } from '../../server/markdown/edit/tags';
import { titleEdit } from '../../server/markdown/edit/title';
import { readMarkdown } from '../../server/markdown/read';
import { applySplices } from '../../server/markdown/splice';
import { runToEnd } from '../../server/steps';
import { readCorpus } from '../../server/training/corpus';
import { readSiteFiles } from '../site-files';

const MARKUP = /[\\{}<>`*[\]|]|&#?\w+;|:\/\/|\bwww\.|:::|!READMORE/;
const AWKWARD_TITLE = `Tides: the "last" ferry's #1 *guide* to <T> & C#`;
const LEAST_SUGGESTED = 0.99;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, 'reader-only': { type: 'boolean' } },
});
const every = Number(options.every);
if (positionals.length !== 1 || !Number.isInteger(every) || every < 1) {
  console.error('Usage: npx tsx bench/checks/markdown-corpus.ts DATA [--every N] [--reader-only]');
  process.exit(2);
}
const blogs = join(positionals[0], 'blogs');
const engine = options['reader-only'] ? undefined : loadEngine();
const renderer = new MarkdownIt({ html: true });
const tallies = new Map<string, { passed: number; total: number }>();

function check(name: string, passes: boolean, detail: string): void {
  const tally = tallies.get(name) ?? { passed: 0, total: 0 };
  tallies.set(name, { passed: tally.passed + Number(passes), total: tally.total + 1 });
  if (!passes && tally.total - tally.passed < 20) console.log(`not "${name}": ${detail}`);
}

const read = (text: string): MarkdownDocument => runToEnd(readMarkdown(text));

function suggest(document: MarkdownDocument): { headlines: string[]; keywords: string[] } {
  const analysis = engine && runToEnd(engine.analyse(document));
  if (!analysis || 'reason' in analysis) return { headlines: [], keywords: [] };
  return {
    headlines: analysis.headlines().map(({ text }) => text),
    keywords: analysis.keywords().map(({ text }) => text),
  };
}

function checkPost(id: string, body: string): void {
  const document = read(body);
  const unclean = document.blocks.find(({ text }) => MARKUP.test(text));
  check('prose without markup', !unclean, `${id} ${unclean?.text.slice(0, 200)}`);
  if (!engine) return;
  const { headlines, keywords } = suggest(document);
  const residue = [...headlines, ...keywords].find((text) => MARKUP.test(text) || text.includes('\uFFFC'));
  check('headlines and keywords without markup', !residue, `${id} ${residue}`);
  check('suggested', headlines.length > 0, id);
}

/** The front matter as other parsers read it, if they can. */
function fieldsOf({ text, frontMatter }: MarkdownDocument): Record<string, unknown> | undefined {
  if (!frontMatter) return undefined;
  const source = text.slice(frontMatter.content.start, frontMatter.content.end);
  try {
    if (frontMatter.kind === 'pelican') {
      return Object.fromEntries([...source.matchAll(/^(\w+): *(.*)/gm)].map(([, key, value]) => [key, value]));
    }
    return { ...(frontMatter.kind === 'toml' ? parseToml(source) : (load(source, { json: true }) as object)) };
  } catch {
    return undefined;
  }
}

function checkTitleEdit(id: string, before: MarkdownDocument, title: string): void {
  const splices = titleEdit(before, title);
  const after = read(applySplices(before.text, splices));
  const isTitleOrLink = splices.every(
    ({ start, end }) =>
      start === end ||
      before.text[start - 1] === '#' ||
      before.titles.some(({ span }) => span.start === start && span.end === end),
  );
  const words = ({ blocks }: MarkdownDocument): string[] =>
    blocks.filter(({ level }) => level !== 1).map(({ text }) => text);
  check('only the title changed', isTitleOrLink && isDeepStrictEqual(words(before), words(after)), id);
  check('title read back', after.title?.text === title, id);

  const fields = fieldsOf(before);
  if (after.title?.kind === 'heading') {
    const html = renderer.render(after.text.slice(after.frontMatter?.span.end ?? 0));
    const rendered = decodeHTML(
      /<h1[^>]*>(.*?)<\/h1>/s.exec(html)?.[1].replace(/<[^>]*>|\{[#.:].*\}/g, '') ?? '',
    ).trim();
    check('title read back by another parser', rendered === title, `${id} ${rendered}`);
  } else if (fields) {
    const key = Object.keys(fields).find((name) => /^title$/i.test(name)) ?? 'title';
    check('title read back by another parser', isDeepStrictEqual(fieldsOf(after), { ...fields, [key]: title }), id);
  }
}

function checkFile(id: string, text: string): void {
  const document = read(text);
  for (const title of [AWKWARD_TITLE, ...suggest(document).headlines.slice(0, 1)]) checkTitleEdit(id, document, title);

  const key = tagKeyOf(document);
  const tagged = read(applySplices(text, tagsEdit(document, ['zebra', 'quay'])));
  const tags = (of: MarkdownDocument): string[] => of.tags.filter((tag) => tag.key === key).map((tag) => tag.text);
  const stillParses = !fieldsOf(document) || fieldsOf(tagged) !== undefined;
  check('tags merged', stillParses && isDeepStrictEqual(tags(tagged), [...tags(document), 'zebra', 'quay']), id);
}

let index = 0;
function sample(id: string, run: () => void): void {
  if (index++ % every !== 0) return;
  try {
    run();
    check('no exception', true, id);
  } catch (error) {
    check('no exception', false, `${id} ${(error as Error).stack}`);
  }
}

for (const split of ['train', 'dev', 'test']) {
  for await (const { id, body } of readCorpus(join(blogs, `${split}.jsonl.gz`))) sample(id, () => checkPost(id, body));
}
for (const { id, text } of await readSiteFiles(positionals[0])) sample(id, () => checkFile(id, text));

for (const [name, { passed, total }] of tallies) {
  console.log(`${name}: ${passed} of ${total}`);
  if (passed < total * (name === 'suggested' ? LEAST_SUGGESTED : 1)) process.exitCode = 1;
}
