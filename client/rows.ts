import { QuickPickItemKind, ThemeIcon } from 'vscode';
import type { QuickInputButton, QuickPickItem } from 'vscode';
import type { Draft, Rated, Suggestion, Suggestions } from '../server/lsp/protocol';
import type { Span } from '../server/markdown/prose';
import { withoutIcons } from './text';

export interface Row extends QuickPickItem {
  /** The title that picking the row writes. */
  text?: string;
  sources?: Span[];
}

export const button = (icon: string, tooltip: string): QuickInputButton => ({ iconPath: new ThemeIcon(icon), tooltip });

export const EDIT = button('edit', 'Edit Before Applying');
export const COPY = button('copy', 'Copy');
export const KEEP = button('pin', 'Keep to Compare');

/** The figures go on the second line, since a long headline fills the first. */
function row({ text, score, length, overlap }: Rated, maxLength: number, note: string): Row {
  const figures = [`${length}/${maxLength} chars`, ...(overlap === undefined ? [] : [`ROUGE-1 ${overlap.toFixed(2)}`])];
  return {
    text,
    label: withoutIcons(text),
    description: `Score ${score}`,
    detail: withoutIcons([...figures, note].join(' · ')),
    buttons: [EDIT, COPY],
    alwaysShow: true,
  };
}

function draftRow(draft: Draft, maxLength: number): Row {
  return row(draft, maxLength, draft.reasons.join(' '));
}

function suggestionRow(suggestion: Suggestion, maxLength: number): Row {
  return { ...row(suggestion, maxLength, suggestion.sentence), sources: suggestion.sources };
}

export function typedRow(draft: Draft, maxLength: number): Row {
  return { ...draftRow(draft, maxLength), buttons: [KEEP, COPY] };
}

function group(label: string, rows: Row[]): Row[] {
  return rows.length > 0 ? [{ label, kind: QuickPickItemKind.Separator }, ...rows] : [];
}

const NOTHING_FITS: Row = {
  label: 'No headline in this text fits the limits',
  detail: 'Loosen them, or type your own to have it scored.',
  alwaysShow: true,
};

export function listRows({ current, suggestions, maxLength }: Suggestions, kept: Draft[]): Row[] {
  const rowOf = (draft: Draft): Row => draftRow(draft, maxLength);
  const suggested = suggestions.map((suggestion) => suggestionRow(suggestion, maxLength));
  return [
    ...group('current', current ? [rowOf(current)] : []),
    ...group('drafts', kept.map(rowOf)),
    ...group('', suggested.length > 0 ? suggested : [NOTHING_FITS]),
  ];
}
