import type { Analysis, Headline } from '../analysis';
import { rougeSummary } from '../metrics/rouge';
import type { Markup } from './markup';
import { APPLY_COMMAND, PICK_COMMAND } from './protocol';
import type { Change, TargetParams } from './protocol';
import { describeLength, reasonsFor } from './reasons';
import { currentText, type Slot } from './slots';
import { headlinesFor, keywordsFor, optionsOf } from './suggestions';
import type { Post } from './workspace';

/** More would make VS Code's hover scroll. */
const [ALTERNATIVES, KEYWORD_LINE] = [3, 60];
const ROUGES = ['1', '2', 'L'] as const;

function overlaps(headline: string, current?: string): string[] {
  const summary = current && rougeSummary(headline, current);
  return summary ? ROUGES.map((variant) => summary[variant].toFixed(2)) : [];
}

function table(headlines: Headline[], current: string | undefined, cell: (text: string) => string): string {
  // One column for all three, or a 60-character headline would wrap. The hover's cells have no padding.
  const columns = ['Score', ...(current ? ['ROUGE-1,&nbsp;-2,&nbsp;-L'] : [])];
  const rows = headlines.map(({ text, score }) => [
    cell(text),
    score,
    ...(current ? [overlaps(text, current).join('&ensp;')] : []),
  ]);
  const head = ['Click to apply', ...columns.map((column) => `&ensp;${column}`)];
  return [head, [':--', ...columns.map(() => '--:')], ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function list(headlines: Headline[], current: string | undefined, markup: Markup): string {
  const item = ({ text, score }: Headline): string => {
    const figures = overlaps(text, current).map((overlap, i) => `ROUGE-${ROUGES[i]} ${overlap}`);
    return `- ${markup.bold(markup.text(text))} (${[score, ...figures].join(', ')})`;
  };
  return headlines.map(item).join('\n');
}

/** The score of a title or heading with its reasons, then the best alternatives and the keywords. */
export function titleHover(post: Post, slot: Slot, analysis: Analysis, markup: Markup): string {
  const { text, bold, link } = markup;
  const current = currentText(slot);
  const options = optionsOf(post);
  const where: TargetParams = { uri: post.document.uri, target: slot.target };
  const paragraphs: string[] = [];

  if (current) {
    const score = analysis.scoreTitle(current, options);
    paragraphs.push(`${bold(`Score ${score.score}`)} out of 100 · ${describeLength(score.length, options.maxLength)}`);
    paragraphs.push(text(reasonsFor(score).join(' ')));
  }

  const headlines = headlinesFor(post, slot, analysis)
    .filter((headline) => headline.text !== current)
    .slice(0, ALTERNATIVES);
  if (headlines.length > 0) {
    const change = (text: string): Change => ({ ...where, kind: 'headline', text });
    paragraphs.push(
      link
        ? table(headlines, current, (words) => link(text(words), APPLY_COMMAND, change(words)))
        : list(headlines, current, markup),
    );
  }

  const keywords = keywordsFor(post, analysis)
    .map((keyword) => keyword.text)
    .filter((_, at, all) => at === 0 || all.slice(0, at + 1).join(', ').length <= KEYWORD_LINE);
  if (keywords.length > 0) paragraphs.push(`Keywords: ${text(keywords.join(', '))}`);

  const noun = slot.target.kind === 'title' ? 'title' : 'heading';
  const note = current && headlines.length > 0 && `ROUGE is overlap with your ${noun}, not quality.`;
  paragraphs.push([note, link?.('Compare and steer…', PICK_COMMAND, where)].filter(Boolean).join(' '));
  return paragraphs.filter(Boolean).join('\n\n');
}
