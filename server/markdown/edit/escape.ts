/** Markdown's special characters, only where they could take effect, so that `C#` and `snake_case` stay as typed. */
const SPECIAL = new RegExp(
  [
    /[\\`*[\]{<]/,
    /&(?=#?\w+;)/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /~(?=.*~)|(?<=~.*)~/,
    /\$(?=.*\$(?!\d))/,
    /(?<=(?:^|\s)#*)#(?=#*$)/,
    /%(?=%)|:(?=::)|!(?=READMORE)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gu',
);

/** Python-Markdown, under MkDocs and Pelican, knows a backslash only before these. Entities work everywhere. */
const ESCAPABLE = '\\`*_{[]#!+-.>)';
const NAMED: Record<string, string> = { '<': '&lt;', '&': '&amp;' };

function escapeCharacter(character: string): string {
  if (ESCAPABLE.includes(character)) return `\\${character}`;
  return NAMED[character] ?? `&#${character.charCodeAt(0)};`;
}

/** `\[x\]` would be a formula, and Liquid reads `{%` whatever stands before it. */
function escapeInline(character: string): string {
  return '[]{'.includes(character) ? `&#${character.charCodeAt(0)};` : escapeCharacter(character);
}

/** Source that renders as `text` after a heading's marks. */
export function escapeMarkdown(text: string): string {
  // Brackets that can form no link, note or label are left alone.
  const keepsBrackets = !/\][([:{]|\[[[^@!]|[!^]\[|\[(?:see )?-?@|^\[/.test(text);
  return text.replace(SPECIAL, (character) =>
    keepsBrackets && '[]'.includes(character) ? character : escapeInline(character),
  );
}

/** The same at the start of a line, where more characters open a block. */
export function escapeLine(text: string): string {
  return escapeMarkdown(text)
    .replace(/^[-+>#=|:!?/@~]|(?<=^\d+)[.)](?!\S)|^[ie](?=mport\s|xport\s)/, escapeCharacter)
    .replaceAll('|', '&#124;');
}

/** Between HTML tags, where a backslash escapes nothing. */
export function escapeHtml(text: string): string {
  return text.replace(SPECIAL, (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`);
}
