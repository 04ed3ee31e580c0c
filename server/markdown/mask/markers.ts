import { endOf, matchAt } from '../text';
import type { Mask, Scanner } from './scanner';
import { maskBetween } from './templates';

/** Whole lines that hold no prose. */
const LINES = new RegExp(
  `(?:${[
    /\[(?!\^)[^[\]]{1,300}\]:\s*(?:<[^>\n]*>|\{[{%].*|\S*[/#].*|\S+)(?:\s+["'(].*["')])?/, // link definition
    /\*\[[^\]\n]{1,80}\]:.*/, // abbreviation
    /:{3,}(?!.*[.!?] *:::).*/, // fence of a container, with its label
    /::[a-z][\w-]*[[{].*/, // leaf directive
    /\|.*|\+[-=:+]{3,}/, // table row
    /!?READMORE|\[\[?_?(?:TOC|toc)_?\]\]?|--8<--.*|\/{3}(?: .*)?|@@[\w-]*|@def .*/,
  ]
    .map((line) => line.source)
    .join('|')})[ \\t]*(?=\\n|$)`,
  'y',
);

const CALLOUT = /\[![\w-]+\][+-]?(?:(?: +[^\s.!?]+){1,5} *(?=\n[ >]*[A-Z\n]))?/y;
/** Microsoft Learn's includes and images. */
const EMBED = /\[!INCLUDE ?\[[^\]\n]{0,200}\] ?\([^)\n]{0,300}\)\]|:::[a-z-]+ [a-z-]+="[^\n]{0,1000}?":::/iy;
const WIKI_LINK = /(!?)\[\[([^[\]|\n]{1,300})(?:\|([^[\]]{1,300}))?\]\](?!\()/dy;
const NOTE_REFERENCE = /\[\^[^\][\s]{1,80}\]|\[(?:see )?-?@[\w:-]+(?:[,;][^\][]{0,200})?\](?![([])/y;

/** Labels, definitions, references and other marks that the dialects add to Markdown. */
export function maskMarker(scanner: Scanner, start: number): Mask | undefined {
  const { text } = scanner;
  if (scanner.startsLine(start)) {
    const mask =
      scanner.mask(LINES, start, 'block') ??
      scanner.mask(/\[\^[^\][\s]+\]:/y, start, 'source') ??
      scanner.mask(EMBED, start, 'hole') ??
      scanner.mask(CALLOUT, start, 'hidden') ??
      scanner.mask(/\[[ xX]\](?= )/y, start, 'hidden');
    if (mask) return mask;
  }
  // A colour code pasted from a terminal.
  if (text[start - 1] === '\u001B') return scanner.mask(/\[[\d;]*[A-Za-z]/y, start, 'hidden');
  if (text.startsWith('%%', start)) {
    const isComment = scanner.standsAlone({ start, end: start + 2 }) || scanner.findInBlock('%%', start + 2);
    return isComment ? maskBetween(scanner, start, /%%/y, '%%') : undefined;
  }
  return (
    scanner.mask(EMBED, start, 'hole') ??
    scanner.mask(NOTE_REFERENCE, start, 'hidden') ??
    scanner.mask(/\^\[(?:[^[\]]|\[[^[\]]{0,200}\]){1,1000}\]|!?READMORE|:{3,}[a-z]*(?=\s|$)/y, start, 'hidden') ??
    maskWikiLink(scanner, start)
  );
}

function maskWikiLink({ text }: Scanner, start: number): Mask | undefined {
  const link = matchAt(WIKI_LINK, text, start);
  if (!link) return undefined;
  const end = endOf(link);
  if (link[1] || /^\d+$/.test(link[2])) return { start, end, role: 'hidden' };
  const [from, to] = link.indices![3] ?? link.indices![2]!;
  // Without an alias, the last part of the target names the page or its heading.
  const path = link[3] ? 0 : Math.max(link[2].lastIndexOf('/'), link[2].lastIndexOf('#')) + 1;
  return { start, end, role: 'text', inner: { start: from + path, end: to } };
}
