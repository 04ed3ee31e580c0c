import fc from 'fast-check';
import { CORE_SCHEMA, load } from 'js-yaml';
import MarkdownIt from 'markdown-it';
import { parse as parseToml } from 'smol-toml';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { decodeHTML } from 'entities';
import { BlockCache } from '../../server/markdown/block-cache';
import { fieldEdit, pinSlugEdit } from '../../server/markdown/edit/fields';
import { headingEdit } from '../../server/markdown/edit/heading';
import { tagsEdit } from '../../server/markdown/edit/tags';
import { titleEdit } from '../../server/markdown/edit/title';
import { blocksIn } from '../../server/markdown/locate';
import { sourceSpan } from '../../server/markdown/source-map';
import { applySplices } from '../../server/markdown/splice';
import { oneLine } from '../../server/markdown/text';
import { edited, prose, read } from './helpers';

// `npm run fuzz` runs the same properties for longer, from a fresh seed unless FUZZ_SEED gives one.
const isFuzzing = import.meta.env.MODE === 'fuzz';
const seed = isFuzzing ? Number(process.env.FUZZ_SEED ?? Date.now()) : 20240305;
const numRuns = isFuzzing ? Number(process.env.FUZZ_RUNS ?? 50_000) : 500;
const holds = (name, property) => test(name, { timeout: 0 }, () => fc.assert(property, { seed, numRuns }));

const joined = (units, maxLength) =>
  fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...units) }, fc.string({ unit: 'binary', maxLength: 2 })), {
      maxLength,
      size: 'max',
    })
    .map((parts) => parts.join(''));

const TITLE_UNITS = [
  ...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~       ',
  ...'ferry Oslo a No null on 1984 0x1F 1e3 .inf 1:30 2024-03-05 é 🌊 --- {{ {% <b> &lt; [^1] import https://a.b'.split(
    ' ',
  ),
];
const titles = joined(TITLE_UNITS, 8).map(oneLine).filter(Boolean);

const between = (text) => text.replace(/^\uFEFF/, '').split(/^(?:---|\+\+\+)\r?$/m)[1];
const asYaml = (text, key = 'title') => [
  load(between(text))[key],
  load(between(text), { schema: CORE_SCHEMA })[key],
  parseYaml(between(text), { version: '1.1' })[key],
];
const asToml = (text, key = 'title') => [parseToml(between(text).trim())[key]];
const asJson = (text, key = 'title') => [JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))[key]];
const asPelican = (text) => [/^\uFEFF?Title: (.*)/m.exec(text)[1]];
const renderer = new MarkdownIt({ html: true });
const asRendered = (text) => [decodeHTML(/<h1>([^<]*)<\/h1>/.exec(renderer.render(text.replace(/^\uFEFF/, '')))[1])];

/** What may change stands between « and ». */
const CONTAINERS = [
  ...['«Draft» # c', "«'Draft'»", '«"Draft"»', '«Two\n  lines»', '>-\n  «Two\n  lines»', '«|\n  Draft»', '«A: b»'].map(
    (value) => [`---\n# c\ntitle: ${value}\nzip: 01234\n\n---\n`, asYaml],
  ),
  ['---\ntitle:«»\n---\n', asYaml],
  ['---\n«»zip: 01234\n---\n', asYaml],
  ...['"Draft"', "'Draft'", '"""Draft"""', "'''Draft'''"].map((value) => [
    `+++\ntitle = «${value}» # c\n+++\n`,
    asToml,
  ]),
  ['+++\n«»[extra]\ntitle = "x"\n+++\n', asToml],
  ['{\n  "title": «"Draft"»,\n  "a": 1\n}\n', asJson],
  ['{«»"a": 1}\n', asJson],
  ['Title: «Draft»\nDate: 2024-03-05\n\n', asPelican],
  ...['# «Draft»\n', '# «*Draft*» #\n', '«Draft»\n===\n', '#«»\n', '<h1>«Draft»</h1>\n\n', '«»'].map((h1) => [
    h1,
    asRendered,
  ]),
];

const saved = (text, hasBom, hasCrlf) => (hasBom ? '\uFEFF' : '') + (hasCrlf ? text.replaceAll('\n', '\r\n') : text);

holds(
  'any title, in any container, reads back under other parsers and changes nothing else',
  fc.property(
    titles,
    fc.constantFrom(...CONTAINERS),
    fc.boolean(),
    fc.boolean(),
    (title, [front, readBack], ...form) => {
      const [head, old, tail] = saved(`${front}Some  text.\n\nNo final newline`, ...form).split(/[«»]/);
      const after = edited(head + old + tail, (document) => titleEdit(document, title));
      expect([after.slice(0, head.length), after.slice(-tail.length)]).toEqual([head, tail]);
      for (const value of readBack(after)) expect(value).toBe(title);
      if (form[1]) expect(after).not.toMatch(/(?<!\r)\n/);
      const { kind, text } = read(after).title;
      if (kind === 'heading' || !title.includes('&')) expect(text).toBe(title);
      expect(prose(after)).toEqual(['Some text.', 'No final newline']);
    },
  ),
);

const LISTS = [
  ...['[zz]', "['zz']", '[\n  zz,\n  ]', '\n  - zz', '\n- "zz"', 'zz'].map((list) => [
    `---\ntags: ${list}\n---\n`,
    asYaml,
  ]),
  ...['["zz"]', "[\n  'zz' # c\n]"].map((list) => [`+++\ntags = ${list}\n+++\n`, asToml]),
  ['{"tags": ["zz"]}\n', asJson],
];

holds(
  'any tag joins any list',
  fc.property(titles, fc.constantFrom(...LISTS), (tag, [before, readBack]) => {
    fc.pre(/[^-_#\s]/.test(tag));
    const after = edited(before, (document) => tagsEdit(document, [tag]));
    for (const value of readBack(after, 'tags')) expect(value).toEqual(['zz', tag]);
  }),
);

const PHRASES = [
  ...'The ferry left early. It’s "late", café Oslo import export $5 C# (twice) *very* https://example.com/a'.split(' '),
  ...[
    '[the old pier](x)',
    '**a bold move**',
    '`git add`',
    '`npm`',
    '$a \\in b$',
    '{{ a.b }}',
    '<a href="x">the bay</a>',
  ],
];
const INSERTS = [
  '```js\nconst a = "$$ <!-- {%";\n\n# b\n```',
  '    code `here',
  '$$\nx^2\n$$',
  '{% highlight c %}\nint a;\n\nint b;\n{% endhighlight %}',
  '{{< figure src="a.jpg" >}}',
  '{% include a.html %}',
  '<!-- a\n\nb -->',
  '| a |\n|---|\n| b |',
  '<Map zoom={3} />',
];
const paragraphs = fc.array(
  fc.record({
    text: fc
      .array(fc.constantFrom(...PHRASES), { minLength: 1, maxLength: 20, size: 'max' })
      .map((words) => words.join(' ')),
    insert: fc.option(fc.constantFrom(...INSERTS), { freq: 2 }),
  }),
  { minLength: 1, maxLength: 4 },
);

holds(
  'the way a text is saved, wrapped or interleaved with code changes no block',
  fc.property(paragraphs, fc.integer({ min: 1, max: 60 }), fc.boolean(), fc.boolean(), (parts, width, ...form) => {
    const wrap = (text) => text.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n');
    const retyped = (text) => text.normalize('NFD').replaceAll('’', "'").replaceAll('ferry ', 'ferry\u00A0');
    const clean = `# T\n\n${parts.map(({ text }) => text).join('\n\n')}\n`;
    const varied = `# T\n\n${parts.flatMap(({ text, insert }) => [retyped(wrap(text)), insert ?? []].flat()).join('\n\n')}`;
    const summary = (text) => read(text).blocks.map(({ kind, text, marks }) => ({ kind, text, marks }));
    expect(summary(saved(varied, ...form))).toEqual(summary(clean));
  }),
);

const SYNTAX = [
  ...TITLE_UNITS,
  ...[
    '\n',
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    '\t',
    '    ',
    '\uFEFF',
    '\uD83C',
    '\u0301',
    '# ',
    '> ',
    '- ',
    '!!! note',
    '\n===\n',
  ],
  ...[
    'title: ',
    'title = ',
    '"title": ',
    'tags: ',
    'tags = ',
    '\n---\n',
    '\n+++\n',
    '>-',
    '!!str ',
    '&a ',
    '*a',
    '"""',
  ],
  ...'``` ~~~ $$ \\( \\) \\begin{a} \\end{a} <!-- --> }} %} {{< >}} {#a} ::: [[ ]] ]( ](#a) ![ %% <h1> </h1>'.split(
    ' ',
  ),
  ...'<pre> </pre> <code> </code> <a <br> <td> <Map /> href=" [^1]: [a]: ** ~~ &#0; &#xD800; &#10;'.split(' '),
];
const OPENINGS = [
  '',
  '',
  '# ',
  '---\n',
  '---\ntitle: ',
  '---\ntags:',
  '+++\n',
  '+++\ntags = [',
  '{"tags": ',
  'Title: ',
];
const anyText = fc.tuple(fc.constantFrom(...OPENINGS), joined(SYNTAX, 40)).map((parts) => parts.join(''));

const isOrdered = (spans, length) =>
  spans
    .flatMap(({ start, end }) => [start, end])
    .concat(length)
    .every((offset, i, all) => offset >= (all[i - 1] ?? 0));

holds(
  'any string is read into clean blocks and can be edited',
  fc.property(anyText, (text) => {
    const document = read(text);
    expect(
      isOrdered(
        document.blocks.map(({ span }) => span),
        text.length,
      ),
    ).toBe(true);
    for (const block of blocksIn(document, { start: 3, end: text.length - 3 }).concat(document.blocks)) {
      expect(block.text).not.toMatch(/^ | $| {2}|[^\S ]|\p{Cc}|[\\{}<>`*[\]]/u);
      for (const mark of block.marks) expect(isOrdered([mark], block.text.length)).toBe(true);
      const { start, end } = sourceSpan(block, 0, block.text.length);
      expect(block.span.start <= start && start < end && end <= block.span.end).toBe(true);
    }
    const edits = [
      titleEdit(document, 'New'),
      tagsEdit(document, ['new', 'tags']),
      fieldEdit(document, 'description', 'New'),
      pinSlugEdit(document),
      fieldEdit(document, 'gist', 'new'),
      ...document.headings.map((heading) => headingEdit(document, heading, 'New')),
    ];
    for (const splices of edits) expect(isOrdered(splices, text.length)).toBe(true);
    // Half-typed markup beside the title may stay a part of it. In random JSON, an edit can change which braces pair.
    if (!document.refusal && document.frontMatter?.kind !== 'json')
      expect(read(applySplices(text, edits[0])).title?.text).toContain('New');
  }),
);

holds(
  'a text reads the same whatever was read before it',
  fc.property(anyText, anyText, (text, other) => {
    const first = JSON.stringify(read(text));
    read(other);
    expect(JSON.stringify(read(text))).toBe(first);
  }),
);

holds(
  'a text reads the same after an edit as it does afresh',
  fc.property(fc.array(joined(SYNTAX, 12), { maxLength: 6 }), joined(SYNTAX, 3), fc.nat(), (parts, typed, place) => {
    const before = parts.join('\n\n');
    const at = place % (before.length + 1);
    const cache = new BlockCache();
    for (const text of [before, before.slice(0, at) + typed + before.slice(at), before]) {
      expect(read(text, {}, cache)).toEqual(read(text));
    }
  }),
);

test('an edit leaves the prose of other paragraphs to the cache, which keeps only the last text', () => {
  const cache = new BlockCache();
  const lastMarks = (text) => read(text, {}, cache).blocks.at(-1).marks;
  const marks = lastMarks('The tide rose.\n\nThe *ferry* left.');
  expect(lastMarks('The tide rose late.\n\nThe *ferry* left.')).toBe(marks);
  lastMarks('Another text.');
  expect(lastMarks('The *ferry* left.')).not.toBe(marks);
});
