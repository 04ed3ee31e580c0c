import { window } from 'vscode';
import type { Refusal } from '../server/analysis';

/** A picker would draw `$(bug)` as an icon. */
export function withoutIcons(text: string): string {
  return text.replace(/\$\([a-z\d-]+(~[a-z]+)?\)/gi, '\\$&');
}

/** A message would turn `[a](command:b)` into a link, and has no escape for it. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', '] (');
}

export function explain({ reason }: Refusal): void {
  void window.showInformationMessage(withoutLinks(reason));
}
