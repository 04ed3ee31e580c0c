import { endOf, lineEnd, matchAt } from '../text';
import type { FrontMatter } from './types';

export type Location = Omit<FrontMatter, 'fields'>;

/** Front matter must end within this many characters. */
const LONGEST = 100_000;

const OPENING_FENCE = /(---|\+\+\+|;;;)[ \t]*(ya?ml|toml|json|js|javascript|node|coffee)?[ \t]*(?:\r\n?|\n)/y;
const BLANK_LINE = /(?:\r\n|\n|\r(?!\n))[ \t]*(?=[\r\n])/g;
const KEY_LINE = /[ \t]*(?:[\w$.-]+(?: [\w-]+){0,2}|"[^"\r\n]*"|'[^'\r\n]*')[ \t]*[:=](?!\/\/)/y;
const HEADER_KEYS = /^(?:date|modified|category|tags|slug|authors?|summary|status|lang|layout):/gim;

/** A string or a brace. */
export const JSON_TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}]/g;

export function locateFrontMatter(whole: string): Location | undefined {
  const text = whole.slice(0, LONGEST);
  const start = /^\s*/.exec(text)![0].length;
  const fence = matchAt(OPENING_FENCE, text, start);
  if (fence) return locateFenced(text, fence);
  return matchAt(/\{\s*"[^"\n]*"\s*:/y, text, start) ? locateJson(text, start) : locateHeader(text, start);
}

function afterLine(text: string, offset: number): number {
  return endOf(matchAt(/[^\r\n]*(?:\r\n?|\n|$)/y, text, offset)!);
}

function firstParagraphEnd(text: string, start: number): number {
  return afterLine(text, matchAt(BLANK_LINE, text, start)?.index ?? text.length);
}

function locateFenced(text: string, fence: RegExpExecArray): Location | undefined {
  const [, mark, language] = fence;
  const start = endOf(fence);
  const closing = mark === '---' ? /^(?:-{3,}|\.\.\.)[ \t]*$/gm : /^(?:\+\+\+|;;;)[ \t]*$/gm;
  const closer = matchAt(closing, text, start);
  let kind: Location['kind'] = 'yaml';
  if (mark === '+++' || language === 'toml') kind = 'toml';
  else if (language && !/^(?:ya?ml|json)$/.test(language)) kind = 'script';
  else if (matchAt(/\s*\{(?![{%])/y, text, start)) kind = 'json';

  if (closer && (kind !== 'yaml' || !holdsProse(text.slice(start, closer.index)))) {
    const span = { start: fence.index, end: afterLine(text, closer.index) };
    return { kind, span, content: { start, end: closer.index } };
  }
  // A fence that is not closed yet is front matter if a key follows at once. Otherwise it is a rule.
  if (!matchAt(KEY_LINE, text, start)) return undefined;
  let end = start;
  while (
    end < text.length &&
    (matchAt(KEY_LINE, text, end) || matchAt(/[ \t]+\S|-(?!-)|[a-z][\w-]*[ \t]*$/my, text, end))
  ) {
    end = afterLine(text, end);
  }
  return { kind, span: { start: fence.index, end }, content: { start, end } };
}

/** Whether a paragraph stands between two fences, which makes the second one a rule. */
function holdsProse(content: string): boolean {
  let afterBlank = false;
  let inQuotes = false;
  for (const line of content.split(/\r\n?|\n/)) {
    const isKey = matchAt(KEY_LINE, line, 0) !== null;
    if (isKey) inQuotes = /^[^:]*:\s*(["'])(?!.*\1\s*$)/.test(line);
    else if (afterBlank && !inQuotes && /^[^\s#-]\S* \S+ \S/.test(line)) return true;
    afterBlank = line.trim() === '';
  }
  return false;
}

function locateJson(text: string, start: number): Location {
  let depth = 0;
  let end = firstParagraphEnd(text, start);
  // An object that is not closed yet must not borrow a brace from the body.
  const body = matchAt(/(?:\r\n|\n|\r(?!\n))[ \t]*[\r\n]+[^\s"}\]]/g, text, start)?.index;
  for (const token of text.slice(start, body).matchAll(JSON_TOKEN)) {
    if (token[0] === '{') depth++;
    if (token[0] !== '}' || --depth > 0) continue;
    end = start + endOf(token);
    break;
  }
  const isLineEnd = text.slice(end, lineEnd(text, end)).trim() === '';
  return { kind: 'json', span: { start, end: isLineEnd ? afterLine(text, end) : end }, content: { start, end } };
}

/** Lines of `Key: value` without an opening fence: Pelican's header, or Hexo's YAML if a fence closes them. */
function locateHeader(text: string, start: number): Location | undefined {
  let end = start;
  const line = /[\w-]+:|[ \t]+\S|- /y;
  if (!matchAt(/[\w-]+:/y, text, start)) return undefined;
  while (end < text.length && matchAt(line, text, end)) end = afterLine(text, end);
  const header = text.slice(start, end);
  if (!/^title:/im.test(header) && (header.match(HEADER_KEYS)?.length ?? 0) < 2) return undefined;
  const isFenced = matchAt(/---[ \t]*$/my, text, end) !== null;
  const span = { start, end: isFenced ? afterLine(text, end) : end };
  return { kind: isFenced ? 'yaml' : 'pelican', span, content: { start, end } };
}
