import { OverviewRulerLane, Range, TextEditorRevealType, ThemeColor, window } from 'vscode';
import type { TextEditor } from 'vscode';
import type { Span } from '../server/markdown/prose';

interface Highlighter {
  show(spans: readonly Span[]): void;
  /** Removes the highlights and scrolls back to where the writer was. */
  dispose(): void;
}

export function createHighlighter(editor: TextEditor): Highlighter {
  const { document } = editor;
  const visible = editor.visibleRanges.reduce((all, range) => all.union(range), editor.visibleRanges[0]);
  const decoration = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.findMatchHighlightBackground'),
    outline: '1px dotted',
    outlineColor: new ThemeColor('editor.findMatchHighlightBorder'),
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
      if (visible) editor.revealRange(visible, TextEditorRevealType.InCenter);
    },
  };
}
