import type { Span } from '../prose';
import { endOf, matchAt, setOf } from '../text';
import type { Mask, Scanner } from './scanner';
import { endOfBraces, maskBetween } from './templates';

const OPAQUE_BLOCKS = setOf(`
  script style pre table figure figcaption caption iframe video audio object noscript textarea select form nav head
  template summary canvas codeblock syntaxhighlight mermaid
`);
const OPAQUE_INLINE = setOf('small svg button del s strike rt');
const CODE = setOf('code tt kbd samp var math');
const BLOCKS = setOf(`
  address article aside blockquote body center dd details div dl dt footer h1 h2 h3 h4 h5 h6 header hr html li main ol
  p section tbody td tfoot th thead tr ul
`);
const INLINE = setOf(`
  a abbr b big cite col dfn em embed font i img input ins label link mark meta param picture q source span strong sub
  sup time track u wbr
`);

/** A name, then the end of the tag or an attribute with a value: `a <b and c` is no tag. */
const TAG_START =
  /<(\/?)([a-z][\w.:-]{0,60}|(?=>))(?:(?:\s+[\w-]{1,40}){0,4}\s*\/?>|(?=(?:\s+[\w:@.-]{1,60}){1,6} *=(?!=)|\s+\{))/iy;
const AUTOLINK = /<(?:[a-z][\w+.-]{1,30}:\/\/|mailto:|[\w.+-]{1,64}@)[^\s<>]*>/iy;
const CAPTION_CLASS = /\bclass(?:Name)?=["'][^"']{0,200}(?:caption|credit|footnote|attribution)/;

/** HTML and JSX tags, comments, autolinks, and the elements that hold no prose. */
export function maskAngles(scanner: Scanner, start: number): Mask | undefined {
  const { text } = scanner;
  if (text.startsWith('<!--', start)) {
    const end = scanner.prefix(start) === '' ? text.length : scanner.blockEnd(start);
    return maskBetween(scanner, start, /<!/y, '--!?>') ?? { start, end, role: 'hidden' };
  }
  if (text[start + 1] === '%' || text[start + 1] === '?') {
    const closer = scanner.findInBlock('[%?]>', start + 2);
    return closer && { start, end: closer.end, role: 'hole' };
  }
  const other =
    scanner.mask(AUTOLINK, start, 'hole') ??
    scanner.mask(/<!doctype[^<>]*>/iy, start, 'break') ??
    maskBetween(scanner, start, /<!\[CDATA\[/y, String.raw`\]\]>`);
  if (other) return other;

  const match = matchAt(TAG_START, text, start);
  if (!match) {
    const halfTyped = scanner.startsLine(start) ? /<\/?[A-Za-z][\w.]*(?: +[\w-]+)? *(?=\n|$)/y : undefined;
    return halfTyped && scanner.mask(halfTyped, start, 'break');
  }
  const span = { start, end: match[0].endsWith('>') ? endOf(match) : endOfTag(scanner, endOf(match)) };
  const name = match[2].toLowerCase();
  const opens = !match[1] && text[span.end - 2] !== '/';
  return (
    (opens && maskElement(scanner, span, name)) || { ...span, role: roleOf(scanner, span, name), tag: match[1] + name }
  );
}

/** A half-typed tag ends with its paragraph. */
function endOfTag(scanner: Scanner, position: number): number {
  for (;;) {
    const next = matchAt(/=\s*(["'])|[{>]|\n[ \t]*\n(?![ \t]*(?:[\w-]+=|\/?>\s))/g, scanner.text, position);
    if (!next || next[0][0] === '\n') return next?.index ?? scanner.text.length;
    if (next[0] === '>') return endOf(next);
    position = endOf(next);
    if (next[0] === '{') position = endOfBraces(scanner, next.index);
    else {
      const quote = scanner.find(next[1], position);
      if (quote && quote.start < scanner.paragraphEnd(position)) position = quote.end;
    }
  }
}

function maskElement(scanner: Scanner, tag: Span, name: string): Mask | undefined {
  const { text } = scanner;
  const isKnown = BLOCKS.has(name) || INLINE.has(name);
  const isAside =
    (isKnown && CAPTION_CLASS.test(text.slice(tag.start, tag.end))) ||
    (name === 'sup' && matchAt(/<a|[[\d*]/y, text, tag.end)) ||
    (name === 'a' && matchAt(/<\/a>/y, text, tag.end));
  const isBlock = OPAQUE_BLOCKS.has(name);
  if (!isAside && !isBlock && !OPAQUE_INLINE.has(name) && !CODE.has(name)) return undefined;

  // In "the <table> element", the tag is only mentioned, and a closing tag further down is not its own.
  const isMention = /[\w,] $/.test(text.slice(Math.max(0, tag.start - 2), tag.start));
  const closing = String.raw`</${name}\s*>`;
  const closer = scanner.find(closing, tag.end);
  if (!closer || (isMention && closer.start > scanner.paragraphEnd(tag.end))) {
    const runsOn = scanner.prefix(tag.start) === '' && ['script', 'style', 'pre'].includes(name);
    if (runsOn) return { start: tag.start, end: scanner.paragraphEnd(tag.end), role: 'block' };
    return isMention && !isKnown ? { ...tag, role: 'hole' } : undefined;
  }
  const whole = { start: tag.start, end: closer.end };
  if (CODE.has(name)) return { ...whole, role: 'code', inner: { start: tag.end, end: closer.start } };
  return { ...whole, role: isBlock ? 'block' : 'hidden' };
}

function roleOf(scanner: Scanner, tag: Span, name: string): Mask['role'] {
  if (name === 'br') return matchAt(/\s*<br/iy, scanner.text, tag.end) ? 'break' : 'space';
  if (BLOCKS.has(name) || OPAQUE_BLOCKS.has(name)) return 'break';
  if (INLINE.has(name) || OPAQUE_INLINE.has(name) || CODE.has(name)) return 'hidden';
  // A component either wraps prose or stands for something, as a placeholder such as <name> does.
  if (name && (scanner.text[tag.end - 2] === '/' || !scanner.isEverClosed(name))) return 'hole';
  return scanner.standsAlone(tag) ? 'break' : 'hidden';
}
