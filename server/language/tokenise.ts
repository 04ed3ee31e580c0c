import type { InlineMark, Span } from '../markdown/prose';
import { isStopWord } from './words';

/** A run without a space that is longer than this is data, not words: it stays one token. */
const LONGEST_RUN = 200;

// wink's own list would also take the period from a sentence that ends in "in", "no", "sun" or "apt".
const ABBREVIATIONS =
  `Mr Mrs Ms Dr Prof Sr Jr St Mt Ft Gen Gov Sen Rep Reps Lt Col Capt Sgt Maj Adm Rev Hon Inc Corp Co Ltd Bros
  Dept Ave Blvd Jan Feb Apr Aug Sep Sept Oct Nov Dec Calif Fla Ph\\.D etc vs Vs v cf approx eg ie viz`.split(/\s+/);

const LETTER = String.raw`[\p{L}\p{N}\p{M}_]`;
const JOINER = String.raw`(?:[-‐‑.'@]|::|(?<=\p{Lu})&(?=\p{Lu})|(?<=\d)[,:/](?=\d)|(?<=\b\p{Lu}{1,3})/(?=\p{Lu}{1,3}\b))`;
const ENDING = String.raw`(?:\+\+\d*|(?<=\b\p{L})#|\(\))`;

const TOKEN = new RegExp(
  [
    String.raw`(?<!\S)\S{${LONGEST_RUN},}`,
    String.raw`https?://\S*[\w/]`,
    // U.S., e.g., U.S.-based
    String.raw`(?:\p{L}\.){2,}(?!${LETTER})(?:-${LETTER}+)*`,
    String.raw`(?:${ABBREVIATIONS.join('|')})\.(?![\p{L}.])`,
    String.raw`(?:No|Fig|Vol|pp?)\.(?= \d)`,
    String.raw`(?<=[^\s("\[])'(?:[sSdm]|re|ve|ll)(?!${LETTER})`,
    // .NET, #hashtag, @name and --flag; then Node.js, real-time, 1,000 and I/O; then C++, C# and foo()
    String.raw`(?:(?<![^\s("'\[/])(?:[.@]|#(?!\d)|--?(?=\p{L})))?${LETTER}+(?:${ENDING}?${JOINER}${LETTER}+)*${ENDING}?`,
    String.raw`\.{2,}|[!?]+|-+>?|=>|\p{RI}{2}`,
    String.raw`\S(?:[\p{M}\p{Emoji_Modifier}]|\u200d\S)*`,
  ].join('|'),
  'gu',
);

/** Most tokens, and far quicker to find. */
const PLAIN_TOKEN = /(?!cannot)[a-z]{1,30}(?=,? |$)|[.,](?= |$)/iy;
const CLITIC = /(?<=.)(?:n't|'(?:s|d|m|re|ve|ll)|(?<=^can)not)$/i;
const BEFORE_LOWER_CASE_WORD = /^\p{Lu}\. \p{Ll}+(?![\p{L}\p{N}_]|\.\p{L})/u;
const AFTER_INITIAL = /^\. (\p{Lu}\p{L}*)(\.?)/u;

/** Turns each code mark without spaces into one plain word, and hides what would end a sentence in the others. */
function maskCode(text: string, marks: readonly InlineMark[]): string {
  let masked = '';
  for (const { start, end } of marks.filter((mark) => mark.kind === 'code').sort((a, b) => a.start - b.start)) {
    if (start < masked.length) continue;
    masked += text.slice(masked.length, start) + text.slice(start, end).replace(/\S/g, '_');
  }
  return masked + text.slice(masked.length);
}

/** Tells "John F. Kennedy" and "E. coli" from "written in C. It" and "plan B. The". */
function isInitial(text: string, start: number): boolean {
  if (BEFORE_LOWER_CASE_WORD.test(text.slice(start, start + 24))) return true;
  const next = AFTER_INITIAL.exec(text.slice(start + 1, start + 24));
  if (!next || !/\p{Lu}/u.test(text[start])) return false;
  if (next[1].length === 1 && next[2]) return true;
  if (isStopWord(next[1].toLowerCase())) return false;
  return !'CRXI'.includes(text[start]) || /\p{Lu}\S* $/u.test(text.slice(Math.max(0, start - 20), start));
}

function splitClitics(text: string, start: number, end: number): Span[] {
  const ends = [end];
  // Two at most, as in "shouldn't've".
  while (ends.length < 3) {
    const clitic = CLITIC.exec(text.slice(start, ends[0]));
    if (!clitic) break;
    ends.unshift(start + clitic.index);
  }
  return ends.map((end, i) => ({ start: i ? ends[i - 1] : start, end }));
}

/** Penn Treebank tokens, except that technical names and hyphenated words stay whole. */
export function tokenise(source: string, marks: readonly InlineMark[] = []): Span[] {
  const text = maskCode(source, marks);
  const spans: Span[] = [];
  for (let from = 0; ;) {
    const next = text[from] === ' ' ? from + 1 : from;
    if (next >= text.length) return spans;
    PLAIN_TOKEN.lastIndex = next;
    if (PLAIN_TOKEN.test(text)) {
      spans.push({ start: next, end: (from = PLAIN_TOKEN.lastIndex) });
      continue;
    }
    TOKEN.lastIndex = from;
    const match = TOKEN.exec(text);
    if (!match) return spans;
    const [word] = match;
    const start = match.index;
    from = start + word.length;
    if (word.length === 1 && text[from] === '.' && isInitial(text, start)) from++;
    if (word.length < LONGEST_RUN && /'|^cannot$/i.test(word)) spans.push(...splitClitics(text, start, from));
    else spans.push({ start, end: from });
  }
}
