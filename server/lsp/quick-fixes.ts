// title: $0   ->   title: Night ferry approved
import { CodeActionKind } from 'vscode-languageserver';
import type { Diagnostic } from 'vscode-languageserver';
import type { Offer } from './action-source';
import { PROBLEM_SOURCE, type Advice } from './problems';

export const QUICK_FIX = CodeActionKind.QuickFix;

/** The suggestion that a check left in its diagnostics. All of one document's hold the same. */
export function quickFixOf(
  uri: string,
  all: readonly Diagnostic[],
): (Offer & { diagnostics: Diagnostic[] }) | undefined {
  const diagnostics = all.filter(({ source, data }) => source === PROBLEM_SOURCE && data?.suggestion);
  const text = (diagnostics.at(0)?.data as Advice | undefined)?.suggestion;
  if (text === undefined) return undefined;
  return {
    title: `Set title: ${text}`,
    change: { uri, kind: 'headline', target: { kind: 'title' }, text },
    diagnostics,
  };
}
