import { decodeHTMLStrict } from 'entities/decode';
import { HOLE } from './prose';
import type { Draft } from './source-map';
import { endOf } from './text';

const PICTURES =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Co}\p{Cs}\uFFFD]+|\u20E3|\uFE0E|\uFE0F/gu;
const UNUSUAL_RUN = /\w?[^ -~\uFFFC]{1,64}/gu;

const URL = /(?:(?:\b[a-z]{2,12})?:\/\/|\bwww\.|\bmailto:)(?:[^\s<>"]*[^\s<>".,;:!?')])?/gi;
const SHORTCODE = /(?<![\w:])(?::(?:[a-z][\w+-]{0,40}|[+-]1|100):)+(?![\w:])/g;
/** Marks of emphasis that found no partner or that the parser does not know, and Obsidian's block ids. */
const STRAY_MARKS =
  /\*{2,}|(?<=\S)\*(?!\w)|(?<!\w)\*(?=\S)|~~+|(?<!\S)(?:==|_+)(?=\w)|(?<=[\w.,!?])(?:==|_+)(?![\w=])|(?<!\S)(?:\^[\w-]+ *$|#{2,}(?!\S))/g;
const BULLETS = /^(?:[\s*•·>|:=_]|[#–—-]{1,80}\s){1,200}/g;
/** In a word, these show it to be code, a path or an address. */
const CODE_SIGN =
  /[\\{}<>|=`^*[\]]|__|::|\w@[\w-]+\.\w|\w\.[a-z]{2,}\/|(?:^|[\s("'])[~.]{0,2}\/[\w.]|\$[A-Za-z_(]{2}|\w\(\)|&#?\w+;|(?:^|[\s(])--[a-z][\w-]*(?:\s|$)|\w\/[\w/-]{1,60}\.[a-z]{1,4}\b|\w\uFFFC\w/;
const LONGEST_WORD = 64;
/** Scripts that use no spaces get more room, so that their language can still be named. */
const UNBROKEN = /^.{500}|[!-~]{64}/;

/** Most blocks have none of these, and are spared the patterns above. */
const SUSPECT = /[\\{}<>|=`^*[\]_~@/$#•·\uFFFC]|:\S|--|\(\)|''|www\.|^[-–—:\s]/;

/** Brings a text without markup to the form that `ProseBlock.text` promises. */
export function tidy(draft: Draft): void {
  // Exports from other systems often encode twice.
  if (draft.text.includes('&'))
    draft.replace(/&#?\w{2,8};/g, ([entity]) => decodeHTMLStrict(entity.replace(/^&(?=\d)/, '&#')));
  if (/[^ -~]/.test(draft.text)) {
    draft.replace(UNUSUAL_RUN, (match) => plainForm(match[0], isBetweenWords(match)));
  }
  const isSuspect = SUSPECT.test(draft.text);
  if (isSuspect) removeMarks(draft);
  if ((isSuspect && CODE_SIGN.test(draft.text)) || hasLongWord(draft.text)) {
    draft.replace(/<\/?[a-z][^<>]{0,200}>/gi, HOLE);
    draft.replace(/[^\s("']\S*/g, ([word]) => (isCode(word) ? holeFor(word) : word));
  }
  if (draft.text.includes(HOLE)) {
    draft.replace(/\uFFFC(?: *\uFFFC)+/g, HOLE);
    // Between sentences, nothing is missing from either.
    draft.replace(/\uFFFC(?<=(?:^|[.!?]["')]?) {0,80}.)(?= *$| +["(]?[A-Z][a-z ])/g, '');
  }
  if (draft.text.includes('(')) draft.replace(/\( *\)/g, '');
  draft.replace(/^ +| {2,}| $| (?=[.,](?: |$))/g, (match) =>
    match.index === 0 || /^(?:$|[.,](?: |$))/.test(match.input.slice(endOf(match), endOf(match) + 2)) ? '' : ' ',
  );
}

function removeMarks(draft: Draft): void {
  if (/:\/\/|www\.|mailto:/i.test(draft.text)) draft.replace(URL, HOLE);
  if (draft.text.includes(':')) draft.replace(SHORTCODE, '');
  // Quotation marks as TeX and newswires write them.
  if (draft.text.includes("''")) draft.replace(/``|''/g, '"');
  if (draft.text.includes('`')) draft.replace(/(?<=[a-z])`(?=(?:s|t|re|ve|ll|d|m)\b)/g, "'");
  if (/[*~=_^#]/.test(draft.text)) draft.replace(STRAY_MARKS, '');
  draft.replace(BULLETS, '');
  if (draft.text.includes('---')) draft.replace(/-{3,}/g, '—');
}

function isBetweenWords(match: RegExpExecArray): boolean {
  return /^\w/.test(match[0]) && /\w/.test(match.input.charAt(endOf(match)));
}

function plainForm(run: string, separatesWords: boolean): string {
  return run
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]/gu, ' ')
    .replace(PICTURES, separatesWords ? ' ' : '')
    .normalize('NFC')
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\u2010\u2011]/g, '-');
}

function hasLongWord(text: string): boolean {
  // Only a stretch with no space can hold one, and the last space of each stretch is quick to find.
  for (let start = 0; start + LONGEST_WORD <= text.length;) {
    const space = text.lastIndexOf(' ', start + LONGEST_WORD - 1);
    if (space < start) return true;
    start = space + 1;
  }
  return false;
}

function isCode(word: string): boolean {
  return (word.length >= LONGEST_WORD && UNBROKEN.test(word)) || CODE_SIGN.test(word);
}

/** Closing punctuation belongs to the sentence. */
function holeFor(word: string): string {
  const closing = word.includes('(') ? /[.,;:!?"']*$/ : /[.,;:!?"')]*$/;
  return HOLE + closing.exec(word.slice(-3))![0];
}
