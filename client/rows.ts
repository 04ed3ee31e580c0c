import { ThemeIcon } from 'vscode';
import type { QuickInputButton, QuickPickItem } from 'vscode';
import type { Draft, Rated, Suggestions } from '../server/lsp/protocol';
import type { Span } from '../server/markdown/prose';
import { withoutIcons } from './text';

export interface Row extends QuickPickItem {
  /** The title that picking the row writes. */
  text?: string;
  /** Only a suggestion has them. */
  sources?: Span[];
}

export const button = (icon: string, tooltip: string): QuickInputButton => ({ iconPath: new ThemeIcon(icon), tooltip });

export const EDIT = button('edit', 'Edit Before Applying');
export const COPY = button('copy', 'Copy');
const KEEP = button('pin', 'Keep to Compare');

const NOTHING_FITS: Row = {
  label: 'No headline in this text fits the limits',
  detail: 'Loosen them, or type your own to have it scored.',
  alwaysShow: true,
};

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

/** Named in the row itself, because separators vanish once something is typed. */
function draftRow(draft: Draft, maxLength: number, name = 'your draft'): Row {
  return { ...row(draft, maxLength, draft.reasons.join(' ')), description: `Score ${draft.score} · ${name}` };
}

export function typedRow(draft: Draft, maxLength: number): Row {
  return { ...draftRow(draft, maxLength), buttons: [KEEP, COPY] };
}

export function listRows({ current, suggestions, maxLength }: Suggestions, kept: Draft[]): Row[] {
  return [
    ...(current ? [draftRow(current, maxLength, 'current')] : []),
    ...kept.map((draft) => draftRow(draft, maxLength)),
    ...suggestions.map((headline) => ({ ...row(headline, maxLength, headline.sentence), sources: headline.sources })),
    ...(suggestions.length === 0 ? [NOTHING_FITS] : []),
  ];
}
