import { describe, expect, test } from 'vitest';
import { headingEdit } from '../../server/markdown/edit/heading';
import { titleEdit } from '../../server/markdown/edit/title';
import { headingAt } from '../../server/markdown/locate';
import { graphemeLength } from '../../server/markdown/text';
import { edited, prose, read, slice } from './helpers';

const accept = (before, title = 'New', options?) =>
  edited(before, (document, offset) => titleEdit(document, title, offset), options);

describe('finding and replacing the title', () => {
  test.each([
    ['# Ferry times', 'Ferry times', '# New'],
    ['Ferry times\n===\n', 'Ferry times', 'New\n===\n'],
    ['Ferry\ntimes\n===\n', 'Ferry times', 'New\n===\n'],
    ['  # Ferry times ##\n', 'Ferry times', '  # New ##\n'],
    ['# Ferry times {#top}', 'Ferry times', '# New {#top}'],
    ['# Ferry times # {#top}', 'Ferry times', '# New # {#top}'],
    ['# Ferry times { #top .wide }', 'Ferry times', '# New { #top .wide }'],
    ['# Ferry times {-}', 'Ferry times', '# New {-}'],
    ['# Ferry times \\{#top}', 'Ferry times', '# New \\{#top}'],
    ['# Ferry times {/* #top */}', 'Ferry times', '# New {/* #top */}'],
    ['# <a id="top"></a>Ferry times <!-- x -->', 'Ferry times', '# <a id="top"></a>New <!-- x -->'],
    ['# ![logo](l.png) Ferry [![ci](b.svg)](ci)', 'Ferry', '# ![logo](l.png) New [![ci](b.svg)](ci)'],
    ['# The *last* [ferry](x)', 'The last ferry', '# New'],
    ['# [RFC] Call `f(x)` &amp; <b>go</b>', '[RFC] Call f(x) & go', '# New'],
    ['<h1 align="center">Ferry times</h1>\n\nText.', 'Ferry times', '<h1 align="center">New</h1>\n\nText.'],
    ['<!-- x -->\n![a](b)\n\n# Ferry', 'Ferry', '<!-- x -->\n![a](b)\n\n# New'],
    ["import A from 'a'\n\n# Ferry", 'Ferry', "import A from 'a'\n\n# New"],
    ['\uFEFF# Tide tables\r\n\r\nText.', 'Tide tables', '\uFEFF# New\r\n\r\nText.'],
    ['Tides\r\n===\r\n', 'Tides', 'New\r\n===\r\n'],
    ['# Tides\r\rText.', 'Tides', '# New\r\rText.'],
    ['# 🌊 Tides 🚢\n', '🌊 Tides 🚢', '# New\n'],
    ['---\nseo:\n  title: No\ntitle: Yes sir\n---', 'Yes sir', '---\nseo:\n  title: No\ntitle: New\n---'],
    ['\uFEFF---\r\ntitle: A\r\n---\r\n', 'A', '\uFEFF---\r\ntitle: New\r\n---\r\n'],
    ['\n--- \nTitle : A\n...\n', 'A', '\n--- \nTitle : New\n...\n'],
    ['---\n  "title": A\n  b: c\n---', 'A', '---\n  "title": New\n  b: c\n---'],
    ['---\ntitle: &t A\nb: *t\n---', 'A', '---\ntitle: &t New\nb: *t\n---'],
    ['---\ntitle: 1984\n---', '1984', '---\ntitle: New\n---'],
    ['---\ntitle: "A \\"b\\"\n  c"\n---', 'A "b" c', '---\ntitle: "New"\n---'],
    ['---\ntitle:\n  A\n  b\n---', 'A b', '---\ntitle:\n  New\n---'],
    [
      '---\ntitle: >-\n  Tides and\n  their tables\ndraft: true\n---',
      'Tides and their tables',
      '---\ntitle: >-\n  New\ndraft: true\n---',
    ],
    ['---\ntitle: | # c\r\n  A\r\n\r\nb: c\n---', 'A', '---\ntitle: |- # c\r\n  New\r\n\r\nb: c\n---'],
    ['---\ntitle: Tides: A Field Guide\n---', 'Tides: A Field Guide', '---\ntitle: New\n---'],
    ['---\ntitle: Tides: A Guide # c\n---', 'Tides: A Guide', '---\ntitle: New # c\n---'],
    ['---\ntitle: [Draft] Tides\n---', '[Draft] Tides', '---\ntitle: New\n---'],
    ['---\ntitle: "Tides\ntags: [a,\n---', 'Tides', '---\ntitle: "New"\ntags: [a,\n---'],
    ['---\ntitle: Tides\ndat\n---', 'Tides', '---\ntitle: New\ndat\n---'],
    ['---\ntitle:Tides\n---', 'Tides', '---\ntitle: New\n---'],
    ['---\ntitle: Tides\n\nText.', 'Tides', '---\ntitle: New\n\nText.'],
    ['---\ntitle: Before --- after\n---', 'Before --- after', '---\ntitle: New\n---'],
    ['---\ntitle: Tides &#038; ferries\n---', 'Tides & ferries', '---\ntitle: New\n---'],
    ['title: A\ndate: 2024\n---\nText.', 'A', 'title: New\ndate: 2024\n---\nText.'],
    ['+++\ntitle = "A" # c\n[x]\ntitle = "B"\n+++', 'A', '+++\ntitle = "New" # c\n[x]\ntitle = "B"\n+++'],
    ["+++\ntitle = '''\nA'''\n+++", 'A', "+++\ntitle = '''New'''\n+++"],
    ['+++\ndate =\ntitle = "A"\n+++', 'A', '+++\ndate =\ntitle = "New"\n+++'],
    ['---toml\ntitle = "A"\n---', 'A', '---toml\ntitle = "New"\n---'],
    ['{"x":{"title":"B"},"title":"A}"}\nText.', 'A}', '{"x":{"title":"B"},"title":"New"}\nText.'],
    ['---json\n{\n\t"title": "A"\n}\n---', 'A', '---json\n{\n\t"title": "New"\n}\n---'],
    ['{\n"a": 1 "b"\n"title": "A",\n}', 'A', '{\n"a": 1 "b"\n"title": "New",\n}'],
    ['---\ntitle: "A,\nb: c"\nd: e\n---', 'A, b: c', '---\ntitle: "New"\nd: e\n---'],
    ['---\ntitle: Use <code>a</code>\u00A0now\n---', 'Use a now', '---\ntitle: New\n---'],
    ['---\ntitle:\n- A\n---', '- A', '---\ntitle: New\n---'],
    ['---\ntitle: [WIP]:\n---', '[WIP]:', '---\ntitle: New\n---'],
    ['#\u00A0Ferry\u00A0times', 'Ferry times', '#\u00A0New'],
    ['{"a": 1,\n\n# A\n\nb }', 'A', '{"a": 1,\n\n# New\n\nb }'],
    [';;;\n{ "title": "A" }\n;;;', 'A', ';;;\n{ "title": "New" }\n;;;'],
    ['Title: Draft\nDate: 2024-03-05\n\nText.', 'Draft', 'Title: New\nDate: 2024-03-05\n\nText.'],
    ['Date: 2024\nTitle: A: "b" #1\n    c\n\nText.', 'A: "b" #1 c', 'Date: 2024\nTitle: New\n\nText.'],
  ])('%j', (before, title, after) => {
    expect(read(before).title?.text).toBe(title);
    expect(accept(before)).toBe(after);
  });

  test.each([
    ['Text.', '# New\n\nText.'],
    ['', '# New\n'],
    ['\uFEFFText.\r\n', '\uFEFF# New\r\n\r\nText.\r\n'],
    ['---\n\nThe ferry left early.', '# New\n\n---\n\nThe ferry left early.'],
    ['---\n\nThe ferry left.\n\n---\n', '# New\n\n---\n\nThe ferry left.\n\n---\n'],
    ['--- x\ntitle: A\n', '# New\n\n--- x\ntitle: A\n'],
    ['Note: it left.\n', '# New\n\nNote: it left.\n'],
    ['---js\n{title: 1+1}\n---\nText.', '---js\n{title: 1+1}\n---\n# New\n\nText.'],
    ['~~~sh\n# fetch the timetable\n~~~', '# New\n\n~~~sh\n# fetch the timetable\n~~~'],
    ['<!--\n\n# Old\n\n-->', '# New\n\n<!--\n\n# Old\n\n-->'],
    ['> # Quoted', '# New\n\n> # Quoted'],
    ['Some prose.\n\n# Conclusion', '# New\n\nSome prose.\n\n# Conclusion'],
    ['---\r\n# c\r\ndate: 1\r\n---\r\n', '---\r\n# c\r\ntitle: New\r\ndate: 1\r\n---\r\n'],
    ['{"a": {"title": ]}}', '{"title": "New", "a": {"title": ]}}'],
    ['---\n---\nText.', '---\ntitle: New\n---\nText.'],
    ['+++\n[x]\ntitle = "B"\n+++', '+++\ntitle = "New"\n[x]\ntitle = "B"\n+++'],
    ['{\n  "a": 1\n}\n', '{\n  "title": "New",\n  "a": 1\n}\n'],
    ['Date: 2024\nTags: a\n\nText.', 'Title: New\nDate: 2024\nTags: a\n\nText.'],
    ['---\ntitle:\n---', '---\ntitle: New\n---'],
    ['---\ntitle: \r\na: b\n---', '---\ntitle: New\r\na: b\n---'],
    ['---\ntitle: # later\n---', '---\ntitle: New # later\n---'],
    ['---\ntitle: ""\n---', '---\ntitle: "New"\n---'],
    ['---\ntitle: >-\na: b\n---', '---\ntitle: New\na: b\n---'],
    ['+++\ntitle =\n+++', '+++\ntitle = "New"\n+++'],
    ['# \n\nText.', '# New\n\nText.'],
    ['#\r\n\r\nText.', '# New\r\n\r\nText.'],
    ['# {#top}\n', '# New {#top}\n'],
  ])('%j has none, and gets one', (before, after) => {
    expect(read(before).title).toBeNull();
    expect(accept(before)).toBe(after);
  });

  test('a key from the settings is matched in any letter case', () => {
    const options = { titleKey: 'headline' };
    expect(accept('---\ntitle: A\nHeadLine: B\n---', 'New', options)).toBe('---\ntitle: A\nHeadLine: New\n---');
    expect(accept('---\na: b\n---', 'New', options)).toBe('---\nheadline: New\na: b\n---');
  });

  test.each([
    ['---\ntitle: "{{ .Name }}"\n---', true],
    ['---\ntitle: {{ name }}\n---', true],
    ['---\ntitle: "Report for `r year`"\n---', true],
    ['---\na: &t A\ntitle: *t\n---', true],
    ['# {{ page.title }}', true],
    ['# {frontmatter.title}', true],
    ['# Using `{{ x }}` in Hugo', false],
    ['---\ntitle: "Meet {dplyr}"\n---', false],
  ])('%j is a template: %s', (text, expected) => expect(read(text).title?.isTemplate).toBe(expected));

  test('half-typed front matter leaves the body to be read', () => {
    expect(prose('---\ntitle: A\ntags: [\n\nThe ferry left.\n\n---\n\nIt came back.')).toEqual([
      'The ferry left.',
      'It came back.',
    ]);
  });

  test('ranges are in UTF-16 units and lengths in graphemes', () => {
    const text = '\uFEFF# 🌊 Tides 🚢\r\n';
    expect(slice(text, read(text).title.span)).toBe('🌊 Tides 🚢');
    expect(['🌊 Tides 🚢', 'cafe\u0301', '👩‍👩‍👧', 'Tides'].map(graphemeLength)).toEqual([9, 4, 1, 5]);
  });
});

describe('a front matter title and an H1', () => {
  test.each([
    ['---\ntitle: A\n---\n# B$0\n', '---\ntitle: A\n---\n# New\n'],
    ['---\nti$0tle: A\n---\n# B\n', '---\ntitle: New\n---\n# B\n'],
    ['---\ntitle: A\n---\n# B\n', '---\ntitle: New\n---\n# B\n'],
    ['---\ntitle: A\n---\n# B\n\nTe$0xt.', '---\ntitle: New\n---\n# B\n\nText.'],
    ['---\ntitle: A\n---\n$0# A\n', '---\ntitle: New\n---\n# New\n'],
    ['---\ntitle: A’s\n---\n# *A’s*\n', '---\ntitle: New\n---\n# New\n'],
    ['---\ndate: 1\n---\n# B\n', '---\ndate: 1\n---\n# New\n'],
  ])('%j', (before, after) => expect(accept(before)).toBe(after));

  test('neither is body, but a later H1 is', () => {
    expect(prose('---\ntitle: A\n---\n# A\n\nText.\n\n# End')).toEqual(['Text.', 'End']);
    expect(prose('---\ntitle: A\n---\nText.\n\n# A')).toEqual(['Text.']);
  });
});

describe('writing', () => {
  test('only the characters of the title change', () => {
    const before = '---\n# ask first\ntitle: Draft # temporary\nzip: 01234\n\n---\nNo final newline';
    expect(accept(before)).toBe(before.replace('Draft', 'New'));
  });

  test.each([
    ["'Draft'", "The Harbour's Last Ferry", "'The Harbour''s Last Ferry'"],
    ['"Draft"', 'A "b" \\ c', '"A \\"b\\" \\\\ c"'],
    ['Draft', "10 tips for C# and Bob's [boat]", "10 tips for C# and Bob's [boat]"],
    ['Draft', 'Two\nlines\u001B', 'Two lines'],
    ...['Tides: A Guide', 'We are #1 again', '1984', 'No', '@home tips', '2024-03-05', '1:30', '- a', 'Why:'].map(
      (title) => ['Draft', title, `"${title}"`],
    ),
  ])('title: %s, accepting %j', (before, title, after) => {
    expect(accept(`---\ntitle: ${before}\n---`, title)).toBe(`---\ntitle: ${after}\n---`);
  });

  test.each([
    ['# Draft', 'Why *args and <T> matter in C#', '# Why \\*args and &lt;T> matter in C#'],
    ['# Draft', 'Q&A: snake_case from $5 to $9!', '# Q&A: snake_case from $5 to $9!'],
    ['# Draft', 'We are #', '# We are \\#'],
    ['# Draft', 'Use {{ x }}', '# Use &#123;&#123; x }}'],
    ['Draft\n===', '1. Go', '1\\. Go\n==='],
    ['<h1>Draft</h1>', 'a <b> *c*', '<h1>a &lt;b> &#42;c&#42;</h1>'],
    ["+++\ntitle = 'A'\n+++", "Bob's", '+++\ntitle = "Bob\'s"\n+++'],
    ['# Draft', ' \n', '# Draft'],
  ])('%j, accepting %j', (before, title, after) => expect(accept(before, title)).toBe(after));

  test.each([
    ['[top](#ferry-times)', '[top](#night-boat)'],
    ['[top]: #ferry-times "Top"', '[top]: #night-boat "Top"'],
    ['<a href="#ferry-times">top</a>', '<a href="#night-boat">top</a>'],
    ['[[#Ferry times|top]]', '[[#Night boat|top]]'],
    ['## Ferry times\n[a](#ferry-times-1)', '## Ferry times\n[a](#ferry-times)'],
    ...['[a](b.md#ferry-times)', '[a](#ferry-times-2)', '`[a](#ferry-times)`', '    [a](#ferry-times)'].map((kept) => [
      kept,
      kept,
    ]),
    ['```\n[a](#ferry-times)\n```', '```\n[a](#ferry-times)\n```'],
  ])('the link in %j', (before, after) => {
    const front = '---\nslug: ferry-times\n---\n';
    expect(accept(`${front}# Ferry times\n\n${before}`, 'Night boat')).toBe(`${front}# Night boat\n\n${after}`);
  });

  test('links to an id stay, and encoded links follow', () => {
    expect(accept('# Top {#top}\n\n[a](#top)')).toBe('# New {#top}\n\n[a](#top)');
    expect(accept('# Café\n\n[a](#caf%C3%A9)')).toBe('# New\n\n[a](#new)');
  });

  test('a section heading is renamed', () => {
    const rename = (document, offset) => headingEdit(document, headingAt(document, offset), 'New');
    expect(edited('[a](#old)\n\nO$0ld\n---\n', rename)).toBe('[a](#new)\n\nNew\n---\n');
  });
});

test('a byte order mark inside the text starts no line', () => {
  const after = edited('---\nnote = \uFEFF', (document) => titleEdit(document, 'New'));
  expect(after).toMatch(/^(?:title: |# )New$/m);
});
