// Stand-in articles, for running the benchmark without data. Their grammar is plainer than that of real posts.
import type { CorpusArticle } from '../server/training/corpus';
import { createRandom } from '../server/training/random';

const WORDS: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    noun: `ferry harbour council library garden bridge budget survey compiler server archive orchard workshop timetable
      engine market school report network kitchen river festival museum sensor database parser clinic railway station
      map journal editor battery forest island theatre bakery contract signal lesson`,
    adjective: `new quiet public small faster northern shared early simple local annual careful digital narrow open
      reliable coastal older weekly cheap`,
    verb: 'repair open test launch review design measure support publish expand improve replace protect fund paint',
    syllable: 'bar den fel gor hal kin lor mar nor pel ros tam ver wick ley ton',
  }).map(([kind, words]) => [kind, words.split(/\s+/)]),
);

const SENTENCES = [
  'The {adjective} {noun} will {verb} the {topic} in {name} before the end of the year.',
  '{name} has agreed to {verb} a {noun} for the {topic}, although the {noun} is not yet ready.',
  "We didn't expect the *{adjective}* {noun} to {verb} anything, but it did.",
  'When the {noun} closed, people in {name} began to {verb} their own {topic}.',
  'To {verb} the {topic}, run `{noun} --{adjective}` and read [the {noun}](https://example.com/{noun}).',
  'Most of the work went into the {noun}, which {name} and {name} still use every week.',
  'Why should anyone {verb} the {adjective} {topic}?',
  'The {topic} costs less than the {adjective} {noun} that it follows, and it is easier to {verb}.',
];
const HEADING = 'How to {verb} the {adjective} {topic}';
const PARAGRAPHS = 24;

export function* generateArticles(count: number): Generator<CorpusArticle> {
  const random = createRandom(1);
  const pick = (list: string[]): string => list[Math.floor(random() * list.length)];
  const name = (): string =>
    Array.from({ length: 3 }, () => pick(WORDS.syllable))
      .join('')
      .replace(/^./, (initial) => initial.toUpperCase());

  for (let number = 0; number < count; number++) {
    const topic = `${pick(WORDS.noun)} ${pick(WORDS.noun)}`;
    const fill = (template: string): string =>
      template.replace(/\{(\w+)\}/g, (_, kind) => ({ topic, name: name() })[kind as 'name'] ?? pick(WORDS[kind]));
    const blocks = Array.from({ length: PARAGRAPHS }, (_, i) => [
      ...(i % 6 === 5 ? [`## ${HEADING}`] : []),
      Array.from({ length: 3 }, () => pick(SENTENCES)).join(' '),
    ]);
    yield { id: String(number), source: 'generated', title: fill(HEADING), body: fill(blocks.flat().join('\n\n')) };
  }
}
