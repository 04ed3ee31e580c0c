import { OverviewRulerLane, Range, TextEditorRevealType, ThemeColor, window } from 'vscode';
import type { TextEditor } from 'vscode';
import type { Span } from '../server/markdown/prose';

interface Highlighter {
  show(spans: readonly Span[]): void;
  /** Removes the highlights and scrolls back to where the writer was. */
  dispose(): void;
}

/** An extension cannot set the scroll position, but it can centre a line. */
function middleLine({ visibleRanges }: TextEditor): number {
  return Math.round(((visibleRanges.at(0)?.start.line ?? 0) + (visibleRanges.at(-1)?.end.line ?? 0)) / 2);
}

export function createHighlighter(editor: TextEditor): Highlighter {
  const { document } = editor;
  const middle = middleLine(editor);
  const decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    // The background alone is faint in light themes, and absent in high contrast.
    borderStyle: 'solid',
    borderWidth: '0 0 2px',
    borderColor: new ThemeColor('focusBorder'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.findMatchForeground'),
    overviewRulerLane: OverviewRulerLane.Center,
  });
  return {
    show(spans) {
      const ranges = spans.map(({ start, end }) => new Range(document.positionAt(start), document.positionAt(end)));
      editor.setDecorations(decoration, ranges);
      // The picker hides the top of the editor, so being inside the viewport is not enough.
      if (ranges.length > 0) editor.revealRange(ranges[0], TextEditorRevealType.InCenter);
    },
    dispose() {
      decoration.dispose();
      if (middleLine(editor) !== middle)
        editor.revealRange(new Range(middle, 0, middle, 0), TextEditorRevealType.InCenter);
    },
  };
}
