import type { InlineMark } from '../markdown/prose';
import type { Token } from './article';
import type { Lexicon } from './lexicon';
import { type Spellings, USES_KEPT } from './spellings';
import { tokenise } from './tokenise';
import { isInDictionary } from './wink';
import { isStopWord, isWord } from './words';

/** A use beside the same neighbour outweighs all others: "New York" in an article full of new things. */
const SAME_NEIGHBOUR = USES_KEPT;

function articleSpelling(spellings: Spellings, lower: string, before = '', after = ''): string | undefined {
  const votes = new Map<string, number>();
  for (const use of spellings(lower)) {
    const sharesNeighbour =
      (use.before === before && !isStopWord(before)) || (use.after === after && !isStopWord(after));
    if (!sharesNeighbour && isStopWord(lower) && use.text !== lower.toUpperCase()) continue;
    votes.set(use.text, (votes.get(use.text) ?? 0) + (sharesNeighbour ? SAME_NEIGHBOUR : 1));
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const capitalise = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
const isCapitalised = (text: string): boolean => /^\p{Lu}\P{Lu}*$/u.test(text);

function usualSpelling(text: string, lexicon: Lexicon, inCapitals: boolean): string {
  // Outside a title in capitals, "API" and "GitHub" are deliberate.
  if (!inCapitals && !isCapitalised(text)) return text;
  const { lower, casing } = lexicon.word(text);
  if (casing === 'lower' || (!casing && isInDictionary(lower))) return lower;
  if (!inCapitals || casing === 'upper' || (!casing && !/^\p{L}{4,}$/u.test(text))) return text;
  return capitalise(lower);
}

/** How a sentence's first word would be spelt inside a sentence. */
export function midSentenceSpelling(
  { text, lower, tag, inCode }: Token,
  lexicon: Lexicon,
  spellings: Spellings,
): string {
  if (inCode || tag.startsWith('NNP') || !isCapitalised(text.split('-')[0])) return text;
  const uses = isStopWord(lower) ? [] : spellings(lower).filter(({ inName }) => !inName);
  const use = uses.find((use) => use.text === lower) ?? uses[0];
  return use?.text ?? text.replace(/[^-]+/, (part) => usualSpelling(part, lexicon, false));
}

/**
 * Rewrites a Title Case or ALL CAPS line as it would stand in running text, and returns any other as it is.
 * The first word keeps its capital, and every offset stays.
 */
export function naturalCase(
  text: string,
  marks: readonly InlineMark[],
  lexicon: Lexicon,
  spellings: Spellings,
): string {
  const spans = tokenise(text, marks);
  const texts = spans.map(({ start, end }) => text.slice(start, end));
  const code = marks.filter((mark) => mark.kind === 'code');
  const cased = [...texts.keys()].filter(
    (i) => /\p{L}/u.test(texts[i]) && !code.some(({ start, end }) => start < spans[i].end && spans[i].start < end),
  );
  const first = texts.findIndex((text) => isWord({ text }));
  const inCapitals = cased.every((i) => !/\p{Ll}/u.test(texts[i]));
  const telling = cased.filter((i) => i !== first && (!isStopWord(texts[i].toLowerCase()) || isCapitalised(texts[i])));
  const capitals = telling.filter((i) => /\p{Lu}/u.test(texts[i])).length;
  // Writers of Title Case leave names such as "npm" alone, but not ordinary words.
  const ordinary = telling.filter((i) => !/\p{Lu}/u.test(texts[i]) && isInDictionary(texts[i])).length;
  if (!inCapitals && capitals <= 2 * ordinary) return text;

  let natural = '';
  for (const i of cased) {
    const written = texts[i];
    if (!/\p{Lu}/u.test(written) || (!inCapitals && i === first && !written.includes('-'))) continue;
    const [before, lower, after] = [i - 1, i, i + 1].map((k) => texts[k]?.toLowerCase());
    const isDeliberate = !inCapitals && !written.split('-').every(isCapitalised);
    let spelling =
      (isDeliberate ? undefined : articleSpelling(spellings, lower, before, after)) ??
      written.replace(/[^-]+/g, (part) => usualSpelling(part, lexicon, inCapitals));
    if (i === first && spelling === lower) spelling = capitalise(spelling);
    else if (i === first && isCapitalised(written.split('-')[0])) spelling = capitalise(spelling);
    // A few letters change length with their case.
    if (spelling.length === written.length) natural += text.slice(natural.length, spans[i].start) + spelling;
  }
  return natural + text.slice(natural.length);
}
