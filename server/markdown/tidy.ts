import { decodeHTMLStrict } from 'entities/decode';
import { HOLE } from './prose';
import type { Draft } from './source-map';
import { endOf } from './text';

const INVISIBLE =
  /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Co}\p{Cs}\u20E3\uFE0E\uFE0F\uFFFD])+|(\p{Cf}+)/gu;
const UNUSUAL_RUN = /[A-Za-z]?[^\0-\x7F\uFFFC]{1,64}/gu;

const URL = /(?:\b[a-z]{2,12}:\/\/|\bwww\.|\bmailto:)[^\s<>"]*[^\s<>".,;:!?')]/gi;
const SHORTCODE = /(?<![\w:])(?::(?:[a-z][\w+-]{0,40}|[+-]1|100):)+(?![\w:])/g;
/** Marks of emphasis that found no partner or that the parser does not know, and Obsidian's block ids. */
const STRAY_MARKS =
  /\*{2,}|(?<=\S)\*(?!\w)|(?<!\w)\*(?=\S)|~~+|(?<!\S)(?:==|_+)(?=\w)|(?<=[\w.,!?])(?:==|_+)(?![\w=])|(?<!\S)(?:\^[\w-]+ *$|#{2,}(?!\S))|^(?:[\s*•·>|:=_]|[#–—-]+\s)+/g;
/** In a word, these show it to be code, a path or an address. */
const CODE_SIGN =
  /[\\{}<>|=`^*[\]]|__|::|\w@[\w-]+\.\w|\w\.[a-z]{2,}\/|(?:^|[\s("'])[~.]{0,2}\/[\w.]|\$[A-Za-z_(]{2}|\w\(\)|&#?\w+;|(?:^|[\s(])--[a-z][\w-]*(?:\s|$)|\w\/[\w/-]{1,60}\.[a-z]{1,4}\b|\w\uFFFC\w/;
const LONG_WORD = /(?<![!-~])[!-~]{64}|(?<!\S)\S{500}/;

/** Brings a text without markup to the form that `ProseBlock.text` promises. */
export function tidy(draft: Draft): void {
  // Exports from other systems often encode twice.
  if (draft.text.includes('&')) draft.replace(/&#?\w{2,8};/g, ([entity]) => decodeHTMLStrict(entity));
  if (/[^ -~]/.test(draft.text)) {
    draft.replace(/[^\S ]|\p{Cc}/gu, ' ');
    draft.replace(INVISIBLE, (match) => (match[1] || !isBetweenWords(match) ? '' : ' '));
    draft.replace(UNUSUAL_RUN, ([run]) => plainForm(run));
  }
  draft.replace(URL, HOLE);
  draft.replace(SHORTCODE, '');
  // TeX and newswire quotation marks.
  if (draft.text.includes("''")) draft.replace(/``|''/g, '"');
  draft.replace(/(?<=[a-z])`(?=(?:s|t|re|ve|ll|d|m)\b)/g, "'");
  draft.replace(STRAY_MARKS, '');
  if (CODE_SIGN.test(draft.text) || LONG_WORD.test(draft.text)) {
    draft.replace(/<\/?[a-z][^<>]{0,200}>/gi, HOLE);
    draft.replace(/[^\s("'][^\s]*(?<![.,;:!?"'])/g, ([word]) => (isCode(word) ? holeFor(word) : word));
  }
  if (draft.text.includes(HOLE)) {
    draft.replace(/\uFFFC(?: *\uFFFC)+/g, HOLE);
    // Between sentences, nothing is missing from either.
    draft.replace(/(?<=(?:^|[.!?]["')]?) {0,8})\uFFFC(?= *$| +["(]?[A-Z][a-z ])/g, '');
  }
  draft.replace(/ ?\( *\)/g, '');
  draft.replace(/^ +| {2,}| $| (?=[.,](?: |$))/g, (match) =>
    match.index === 0 || /^(?:$|[.,](?: |$))/.test(match.input.slice(endOf(match), endOf(match) + 2)) ? '' : ' ',
  );
}

function isBetweenWords(match: RegExpExecArray): boolean {
  return /\w/.test(match.input.charAt(match.index - 1)) && /\w/.test(match.input.charAt(endOf(match)));
}

function plainForm(run: string): string {
  return run
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\u2010\u2011]/g, '-');
}

function isCode(word: string): boolean {
  return CODE_SIGN.test(word) || LONG_WORD.test(word);
}

/** A closing bracket that the word did not open belongs to the sentence. */
function holeFor(word: string): string {
  return word.endsWith(')') && !word.includes('(') ? `${HOLE})` : HOLE;
}
