// The findings of a check, as diagnostics. Each follows its title through edits, and goes when the title changes.
import { DiagnosticSeverity } from 'vscode-languageserver';
import type { Connection, Diagnostic, Range } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { readMarkdown } from '../markdown/read';
import { titleSpan, type Finding, type ProblemKind } from '../site/findings';
import { toRange } from './positions';
import { shareWork } from './work';

export const PROBLEM_SOURCE = 'HEADS';

const SEVERITIES: Record<ProblemKind, DiagnosticSeverity> = {
  missing: DiagnosticSeverity.Warning,
  'off-subject': DiagnosticSeverity.Warning,
  duplicate: DiagnosticSeverity.Warning,
  overlong: DiagnosticSeverity.Information,
  weak: DiagnosticSeverity.Information,
};

/** A diagnostic's `data`. */
export interface Advice {
  suggestion?: string;
}

export interface Flagged {
  uri: string;
  finding: Finding;
  titleKey: string;
}

export interface Problems {
  /** Replaces all that were shown. */
  show(flagged: readonly Flagged[]): void;
  /** Takes in a flagged document's text as it is now. */
  follow(uri: string, textOf: () => string | Promise<string | undefined>): Promise<void>;
}

interface Entry extends Flagged {
  /** Absent while the title is not the one that was checked. */
  range?: Range;
  /** The posts that had the same title, this one included. */
  twins: Entry[];
  edits: number;
}

function diagnosticsOf({ finding: { problems, suggestion }, range, twins }: Entry): Diagnostic[] {
  if (!range) return [];
  const advice = suggestion ? ` Try: ${suggestion.text} (${suggestion.score})` : '';
  const data: Advice = { suggestion: suggestion?.text };
  return problems
    .filter(({ kind }) => kind !== 'duplicate' || twins.filter((twin) => twin.range).length > 1)
    .map(({ kind, message }) => ({
      range,
      source: PROBLEM_SOURCE,
      code: kind,
      severity: SEVERITIES[kind],
      message: message + advice,
      data,
    }));
}

export function createProblems(connection: Connection): Problems {
  let entries = new Map<string, Entry>();
  const publish = (entry: Entry): void =>
    void connection.sendDiagnostics({ uri: entry.uri, diagnostics: diagnosticsOf(entry) });

  return {
    show(flagged) {
      for (const entry of entries.values()) publish({ ...entry, range: undefined });
      entries = new Map();
      const groups = new Map<string | undefined, Entry[]>();
      for (const each of flagged) {
        const { twin, start, end } = each.finding;
        const twins = groups.get(twin) ?? [];
        const entry = { ...each, range: { start, end }, twins, edits: 0 };
        if (twin !== undefined) groups.set(twin, twins).get(twin)!.push(entry);
        entries.set(each.uri, entry);
      }
      entries.forEach(publish);
    },
    async follow(uri, textOf) {
      const entry = entries.get(uri);
      if (!entry) return;
      const edits = ++entry.edits;
      const text = await textOf();
      const markdown = await shareWork(readMarkdown(text ?? '', { titleKey: entry.titleKey }))(() => {});
      if (entry.edits !== edits || entries.get(uri) !== entry) return;
      const wasShown = entry.range !== undefined;
      const isShown = text !== undefined && (markdown.title?.text ?? null) === entry.finding.title;
      entry.range = isShown ? toRange(TextDocument.create(uri, '', 0, text), titleSpan(markdown)) : undefined;
      (wasShown !== isShown && entry.twins.length > 0 ? entry.twins : [entry]).forEach(publish);
    },
  };
}
