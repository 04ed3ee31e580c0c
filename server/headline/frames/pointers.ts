// "its", "their" and "these" point outside a headline, but the noun after them can often do without.
import { setOf } from '../../markdown/text';
import { isNoun, subjectOf } from '../reading/syntax';
import { reworded } from '../style/words';
import type { Frame } from './frame';
import { isSpeaker } from './grammar';

const OWNERS = setOf('its their his her');

/** "open their browser" becomes "open the browser". In "Tideway updates its maps" the owner is in the headline. */
export function resolvePointers(frame: Frame): void {
  const { syntax } = frame.source;
  const { tokens, labels, heads, first, last } = syntax;
  const subject = frame.kind === 'clause' ? subjectOf(syntax, frame.top) : -1;
  for (let at = first[frame.top]; at < last[frame.top]; at++) {
    // The "it" of "announced that it will close" needs the one who announced.
    if (subject < 0 && isSpeaker(syntax, at)) frame.barred[at] = 1;
    const noun = heads[at];
    const isOwner = labels[at] === 'poss' && OWNERS.has(tokens[at].lower);
    // Without its "these", a subject would make a claim about all of its kind.
    if (!(isOwner || (labels[at] === 'det' && tokens[at].lower === 'these')) || labels[noun].startsWith('nsubj'))
      continue;
    if (noun === frame.top) continue;
    if (isOwner && subject >= 0 && isNoun(tokens[subject]) && at > frame.top) frame.barred[at] = 0;
    else if (frame.kind !== 'clause' && tokens[at + 1].lower !== 'own') {
      frame.barred[at] = 0;
      frame.rewrites.set(at, tokens[noun].tag === 'NNS' ? [] : [reworded(tokens[at], 'the', 'DT')]);
    }
  }
}
