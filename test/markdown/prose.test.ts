import { describe, expect, test } from 'vitest';
import { sourceSpan } from '../../server/markdown/source-map';
import { prose, read, slice } from './helpers';

describe('gives no words', () => {
  test.each([
    '```js\nlet a = "<!--";\n\nrun()\n```',
    '````md\n```\ninner\n```\n````',
    '```{r setup, echo=FALSE}\nplot(x)\n```',
    '- ```\n  listed code\n  ```',
    '> ```\n> quoted code',
    '    indented code',
    '| Port | Time |\n|---|---|\n| Oslo | noon |',
    'Port | Time\n--- | ---\nOslo | noon',
    '+------+\n| Oslo |\n+======+',
    '<table><tr><td><table><td>Oslo</td></table></td>\n\n<td>noon</td></tr></table>',
    '![The pier](pier.jpg "Pier") ![[pier.png]]',
    '![The pier](pier.jpg)\n*The pier at dawn*',
    '![The pier](pier.jpg){width=50%}',
    '[![Build](b.svg)](https://example.com) [![Docs][a]][b]',
    'https://example.com/a_(b)?c=d <https://example.com> ann@example.com',
    '[pier]: https://example.com "The pier"\n[b]: {{ site.url }}/b',
    '[^1]: A note\n    that runs on.\n\n    And on.',
    '*[VHF]: Very high frequency',
    '<!-- a\n\nnote -->',
    '{/* a\n\nnote */}',
    '{# a note #}',
    '%%\na\n\nnote\n%%',
    '{% comment %}\n\na note\n{% endcomment %}',
    '{% highlight ruby %}\nputs one\n\nputs two\n{% endhighlight %}',
    '{{< highlight go >}}\nfunc main\n\nmore\n{{< /highlight >}}',
    '{{< figure src="pier.jpg"\n  caption="The pier" >}}',
    '{% include note.html text="Mind the gap" %}',
    '<script>\nlet a;\n\nrun it\n</script>',
    '<style>p { color: red }</style>',
    '<pre>\nsome\n\noutput</pre>',
    '<figure><img src="a.jpg">\n\n<figcaption>The pier</figcaption></figure>',
    '<small>Drawn by Ann</small>',
    '<p class="caption">The pier</p>',
    'Photo by [Ann](x) on Example',
    '(Ann Example, CC BY-SA 4.0)',
    "import Map from './map'\n\n<Map zoom={3",
    "import {\n  Map,\n} from './map'\nexport const meta = {\n  a: 'some words',\n\n  b: 'more words',\n}",
    '<Map\n  onPick={(a) => a > 1}\n\n  label="The > pier"\n/>',
    '<Map',
    '{items.map((item) => (\n  <b>{item} and more</b>\n))}',
    '$$\na + b\n\n= c\n$$',
    '\\[ x^2 \\]',
    '\\begin{align}\n\\begin{cases} if one \\end{cases}\n\nelse two\n\\end{align}',
    '!READMORE',
    '[TOC]',
    '{: .notice}',
    '--8<-- "part.md"',
    ':tada: 🎉',
    '***',
  ])('%j', (markup) => expect(prose(`Before.\n\n${markup}\n\nAfter.`)).toEqual(['Before.', 'After.']));
});

describe('keeps the visible words', () => {
  test.each([
    ['Call `useEffect` once, then `stop()`.', 'Call useEffect once, then stop.'],
    ['See [the pier](x "y"), [the bay][1] and [Oslo].', 'See the pier, the bay and Oslo.'],
    ['See [the pier]({{ site.url }}/a b.html) now.', 'See the pier now.'],
    ['See [the pier] (https://example.com) now.', 'See the pier now.'],
    ['See [[Pier|the pier]] and [[places/Oslo]].', 'See the pier and Oslo.'],
    ['<p>The <b>pi</b>er<br>is <code>open</code></p>', 'The pier is open'],
    ['<div>\n    The *pier*\n</div>', 'The pier'],
    ['Tides &amp; ferries &#8212; Q&amp;amp;A', 'Tides & ferries — Q&A'],
    ['A **bold **move, ==marked== and ~~bad~~ good\\!', 'A bold move, marked and good!'],
    ['{% note %}Bring a coat.{% endnote %} {{< figure src="pier.jpg" >}}', 'Bring a coat.'],
    ['{{% alert title="Hey" %}}\nBring a coat.\n{{% /alert %}}', 'Bring a coat.'],
    ['<Note kind="a">Bring a coat.</Note>', 'Bring a coat.'],
    ['<Tabs>\n  <Tab label="a">\n\n    Bring a coat.\n\n  </Tab>\n</Tabs>', 'Bring a coat.'],
    [':::tip\nBook early.\n:::', 'Book early.'],
    ['::: {.callout-note title="Hey"}\nBook early.\n:::', 'Book early.'],
    [':::tip Book early. :::', 'Book early.'],
    ['> [!NOTE]\n> Book\n> early.', 'Book early.'],
    ['> [!tip]- A hint\n> Book early.', 'Book early.'],
    ['!!! note "A hint"\n\n    Book early.\n\n        code', 'Book early.'],
    ['??? tip\n    Book early.', 'Book early.'],
    ['=== "Linux"\n\n    Book early.', 'Book early.'],
    ['-\u00A0Book \u001B[1;32mearly\u001B[0m today.', 'Book early today.'],
    ['\u00A0\u00A0\u00A0\u00A0\u00A0Book early.', 'Book early.'],
    ['- [x] Book early. ^a1b2', 'Book early.'],
    ['It left[^1] early^[Very.] today[2] <sup>3</sup> [@ann2020].', 'It left early today.'],
    ['It left early.READMORE', 'It left early.'],
    ['It [left]{.red} [early](x){:target="_blank"}. <!--more--> !READMORE', 'It left early.'],
    ['It left :ship: at 10:30:15 👩‍👩‍👧 sharp™.', 'It left at 10:30:15 sharp.'],
    ['We pay the\nimport duty from Oslo if a < b.', 'We pay the import duty from Oslo if a ∅ b.'],
    ['C++, C#, Node.js, .NET, I/O, and/or snake_case, U.S.', 'C++, C#, Node.js, .NET, I/O, and/or snake_case, U.S.'],
    ['“It’s\u00A0a\tcafe\u0301,”  \nshe\\\nsa\u00ADid.', '"It\'s a café," she said.'],
    ["``Yes,'' she said --- twice.", '"Yes," she said — twice.'],
  ])('%j', (markup, text) => expect(prose(markup)).toEqual([text]));
});

describe('leaves one hole in a sentence', () => {
  test.each([
    '$d \\in [2,9]$',
    '$ x_1 $',
    '$$a*b*c$$',
    '\\(x^2\\)',
    '\\\\(n\\\\)',
    '`git rebase -i`',
    '`a[0]` `<!--`',
    '`r mean(x)`',
    '<code>a = b</code>',
    'https://example.com/a_b_c',
    'www.example.com',
    'example.com/pier',
    '<ann@example.com>',
    '/usr/local/bin',
    '{{ site.name }}',
    '{{< param "a" >}}',
    '{% cite ann %}',
    '<%= name %>',
    '{props.name}',
    '<Badge text="new" />',
    '<your-name>',
    '&lt;div&gt;',
    'a'.repeat(70),
  ])('%j', (markup) => expect(prose(`We use ${markup} here, or ${markup}.`)).toEqual(['We use ∅ here, or ∅.']));

  test('but not for prices', () => {
    expect(prose('Depth $d \\in [2,9]$ varies. Fares run from $5 to $9.')).toEqual([
      'Depth ∅ varies. Fares run from $5 to $9.',
    ]);
    for (const text of ['From $5-$9 or US$12.', 'Pay 5$ now or 9$ later.', 'Pay $5 in cash or in US$ notes.']) {
      expect(prose(text)).toEqual([text]);
    }
  });

  test('and a tag that is only mentioned swallows nothing', () => {
    expect(prose('Use the <table> element.\n\nIt works.\n\n<table></table>')).toEqual([
      'Use the ∅ element.',
      'It works.',
    ]);
  });
});

test('blocks have their kind and level', () => {
  const { blocks } = read('One\n\n## Two\n\n1. Three\n\n> - Four\n\n<h3>Five</h3><ul><li>Six</li></ul>Seven');
  expect(blocks.map(({ kind, level, text }) => `${text} ${kind} ${level}`)).toEqual([
    'One paragraph 0',
    'Two heading 2',
    'Three listItem 0',
    'Four quote 0',
    'Five heading 3',
    'Six listItem 0',
    'Seven paragraph 0',
  ]);
});

test('plain text may have one paragraph a line', () => {
  const line = 'The ferry left the harbour before dawn on Monday. '.repeat(4).trim();
  expect(prose([line, 'A subheading', line, line].join('\n'))).toEqual([line, 'A subheading', line, line]);
});

test('marks are ranges of the text', () => {
  const [block] = read('A  **[big](x) `ship`** &amp; <em>a</em> [[b|boat]]').blocks;
  expect(block.marks.map((mark) => `${mark.kind} ${slice(block.text, mark)}`)).toEqual([
    'emphasis big ship',
    'link big',
    'code ship',
    'emphasis a',
    'link boat',
  ]);
});

test('every word leads back to its source', () => {
  const text = '\uFEFF---\r\na: b\r\n---\r\n> 🌊 The **cafe\u0301** &amp;\r\n> [its](x) `pier` $x$ won’t';
  const [block] = read(text).blocks;
  const words = [...block.text.matchAll(/\S+/g)];
  const sources = words.map((word) => slice(text, sourceSpan(block, word.index, word.index + word[0].length)));
  expect(sources).toEqual(['The', 'cafe\u0301', '&amp;', 'its', 'pier', '$x$', 'won’t']);
});
