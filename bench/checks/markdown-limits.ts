// CPU time of `readMarkdown` on ordinary and on awkward text, at two sizes ten times apart.
// Usage: npx tsx bench/checks/markdown-limits.ts [CHARACTERS]
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';
import { cpuMilliseconds } from '../measure';

const ORDINARY =
  'The *night* ferry left the harbour before dawn, and [the pilot](pilot.md) took it out past the lighthouse. ' +
  'Most of the passengers slept until the first islands came into view.\n\n';

/** An opening, and a unit that is repeated after it. */
const SHAPES: [string, string][] = [
  ['', ORDINARY],
  ...[
    ...[
      'a',
      'é',
      'e\u0301',
      '🌊',
      'a ',
      ' ',
      '\n',
      'a\n',
      '>',
      '> ',
      '- ',
      '- a\n',
      '# a\n',
      '[',
      ']',
      '[a](',
      '[a]',
      '![',
      '[[',
    ],
    ...[
      '*',
      'a* ',
      '_a ',
      '`',
      '` ',
      '```\n',
      '<',
      '<a ',
      '<a b="',
      '<b>',
      '<!--',
      '<pre>',
      '{',
      '{{',
      '{% a ',
      '$',
      '$a ',
      '\\(',
    ],
    ...['\\begin{a}', '|', 'a|b\n', ':', '-', '=', '#', '&', '.', '(', 'a/', 'a@', 'http://', '!!! a\n'],
  ].map((unit): [string, string] => ['', unit]),
  ['a', ' '],
  ['# a', ' '],
  ['a|b\n-|-\n', 'a|b\n'],
  ['---\ntitle: ', '['],
  ['---\ntitle: ', 'a '],
  ['---\n', 'a: b\n'],
  ['---\n', ' '],
  ['+++\ntitle = ', '['],
  ['{"title": ', '{"a":'],
];

const milliseconds = (text: string): number => Math.round(cpuMilliseconds(() => runToEnd(readMarkdown(text))));

const size = Number(process.argv[2] ?? 1_000_000);
milliseconds(ORDINARY.repeat(5000));
console.log(`text\tms at ${size / 10}\tms at ${size}`);
for (const [opening, unit] of SHAPES) {
  const times = [size / 10, size].map((length) =>
    milliseconds(opening + unit.repeat((length - opening.length) / unit.length)),
  );
  console.log([unit === ORDINARY ? 'ordinary' : JSON.stringify(`${opening}${unit}…`), ...times].join('\t'));
}
