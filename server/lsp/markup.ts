import { MarkupKind } from 'vscode-languageserver';
import { oneLine } from '../markdown/text';
import type { Workspace } from './workspace';

/** Writes a hover for one client. Whatever comes from the article goes through `text`. */
export interface Markup {
  kind: MarkupKind;
  text(words: string): string;
  bold(markup: string): string;
  /** Our own client only, which is also the one that is known to draw tables. */
  link?(markup: string, command: string, argument: unknown): string;
}

/** Markdown's own marks, and what would make a bare address into a link. */
const ACTIVE = /[\\`*_[\]<>|~&$@]|:(?=\/\/)|(?<=www)\./gi;

const PLAIN: Markup = { kind: MarkupKind.PlainText, text: oneLine, bold: (markup) => markup };

const MARKDOWN: Markup = {
  kind: MarkupKind.Markdown,
  text: (words) => oneLine(words).replace(ACTIVE, '\\$&'),
  bold: (markup) => `**${markup}**`,
};

function link(markup: string, command: string, argument: unknown): string {
  // VS Code decodes the query twice, so no % may be left after the first time. A bracket would end the link.
  const json = JSON.stringify([argument]).replace(/[%()]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`);
  return `[${markup}](command:${command}?${encodeURIComponent(json)} "")`;
}

export function markupFor({ isOwnClient, capabilities }: Workspace): Markup {
  if (isOwnClient) return { ...MARKDOWN, link };
  return capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown) === false ? PLAIN : MARKDOWN;
}
