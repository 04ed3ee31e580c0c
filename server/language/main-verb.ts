import type { Token, Tree } from './article';
import { isFinite } from './words';

/**
 * After a long subject, the parser often takes the main verb for a relative clause and a noun for the root. This finds
 * that verb, or gives -1.
 */
export function misplacedVerb(tokens: readonly Token[], { heads, labels }: Tree): number {
  if (tokens.at(-1)?.text !== '.' || tokens[heads.indexOf(-1)].tag.startsWith('VB')) return -1;
  for (let at = 1; at < tokens.length; at++) {
    if (!isFinite(tokens[at])) continue;
    const verb = labels[at].startsWith('aux') ? heads[at] : at;
    const isIntroduced = tokens.some(
      ({ tag, lower }, other) =>
        heads[other] === verb && other < verb && (tag.startsWith('W') || lower === 'that' || labels[other] === 'mark'),
    );
    if (!isIntroduced) return verb;
  }
  return -1;
}
