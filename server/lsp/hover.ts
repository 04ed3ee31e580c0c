import type { CancellationToken, Hover, HoverParams } from 'vscode-languageserver';
import type { Analysis } from '../analysis';
import { mayBeOnTitleOrHeading, tagAt } from '../markdown/locate';
import type { Span } from '../markdown/prose';
import type { Feature } from './feature';
import { keywordHover } from './keyword-hover';
import { markupFor } from './markup';
import { toOffset, toRange } from './positions';
import { isRefusal } from './protocol';
import { slotAt } from './slots';
import { titleHover } from './title-hover';
import type { Workspace } from './workspace';

async function provide(
  workspace: Workspace,
  { textDocument, position }: HoverParams,
  token: CancellationToken,
): Promise<Hover | null> {
  const document = workspace.find(textDocument.uri);
  if (!document) return null;
  const offset = toOffset(document, position);
  if (!mayBeOnTitleOrHeading(document.getText(), offset)) return null;
  const post = await workspace.read(document, token);
  if (!post.settings.hover) return null;
  const markup = markupFor(workspace);

  const show = async (
    over: Span,
    scope: Span | undefined,
    write: (analysis: Analysis) => string,
  ): Promise<Hover | null> => {
    const analysis = await post.analyse(scope);
    if (isRefusal(analysis)) return null;
    return post.remember(['hover', over.start], () => ({
      contents: { kind: markup.kind, value: write(analysis) },
      range: toRange(document, over),
    }));
  };

  const tag = tagAt(post.markdown, offset);
  if (tag) return show(tag.span, undefined, (analysis) => keywordHover(tag.text, analysis, markup));
  const slot = slotAt(post, offset);
  return slot?.place ? show(slot.place.outer, slot.span, (analysis) => titleHover(post, slot, analysis, markup)) : null;
}

export const hover: Feature = (connection, workspace) => {
  connection.onHover((params, token) => provide(workspace, params, token));
  return { hoverProvider: true };
};
