// A style file is JSON with one entry a line, so that it reads well in a diff.
import * as v from 'valibot';
import { CASINGS } from '../analysis';
import type { HouseStyle } from './style';

const FORMAT = 'heads-style';
const VERSION = 1;
/** Far beyond what learning gives, and far below where sums would overflow. */
const MAX_WEIGHT = 1000;

const count = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const Body = v.object({
  posts: count,
  titleWords: v.pipe(count, v.minValue(1)),
  casing: v.optional(v.picklist(CASINGS.filter((casing) => casing !== 'auto'))),
  tags: v.array(v.string()),
  weights: v.record(v.string(), v.pipe(v.number(), v.minValue(-MAX_WEIGHT), v.maxValue(MAX_WEIGHT))),
  words: v.array(
    v.pipe(
      v.strictTuple([v.string(), count, count, count, count]),
      v.check(([, posts, titles, expected]) => titles <= posts && expected <= posts),
    ),
  ),
});

/** Throws an error whose message is the cause, as a clause. */
export function parseStyle(text: string): HouseStyle {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\uFEFF/, ''));
  if (!json.success) {
    if (text.trim() === '') throw new Error('it is empty');
    throw new Error(/^<{7} /m.test(text) ? 'it is damaged by a merge conflict' : 'it is damaged: not valid JSON');
  }
  if (!v.is(Header, json.output))
    throw new Error(`it is damaged or of another kind: no "${FORMAT}" format and version`);
  const { version } = json.output;
  if (version > VERSION)
    throw new Error(`its format, version ${version}, is newer than this HEADS reads; update HEADS`);
  const body = v.safeParse(Body, json.output, { abortEarly: true });
  if (!body.success) throw new Error(`it is damaged: "${v.getDotPath(body.issues[0])}" is missing or invalid`);
  const { weights, words, ...rest } = body.output;
  const overcounted = words.findIndex(([, posts, , , added]) => Math.max(posts, added) > rest.posts);
  if (overcounted >= 0) throw new Error(`it is damaged: "words.${overcounted}" counts more posts than there are`);
  return {
    ...rest,
    weights: new Map(Object.entries(weights)),
    words: new Map(words.map(([stem, posts, titles, expected, added]) => [stem, { posts, titles, expected, added }])),
  };
}

const sorted = <Value>(map: ReadonlyMap<string, Value>): [string, Value][] =>
  [...map].sort(([a], [b]) => (a < b ? -1 : 1));

export function printStyle({ posts, titleWords, casing, tags, weights, words }: HouseStyle): string {
  const head = { format: FORMAT, version: VERSION, posts, titleWords, casing };
  const rows = sorted(words).map(
    ([stem, use]) => `\n    ${JSON.stringify([stem, use.posts, use.titles, use.expected, use.added])}`,
  );
  const json = JSON.stringify({ ...head, weights: Object.fromEntries(sorted(weights)), tags }, null, 2);
  return `${json.slice(0, -'\n}'.length)},\n  "words": [${rows.join(',')}\n  ]\n}\n`;
}
