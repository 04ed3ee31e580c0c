// title: Draft$0   ->   title: Night ferry approved
import { rouge1F } from '../metrics/rouge';
import type { ActionSource } from './action-source';
import { currentText } from './slots';
import { headlinesFor } from './suggestions';

export const HEADLINE_ACTIONS: ActionSource = {
  kind: 'refactor.rewrite.headline',
  when: 'always',
  offer(post, slot, analysis) {
    const current = currentText(slot);
    return headlinesFor(post, slot, analysis).map(({ text, score }) => ({
      title: current ? `${text} (${score}, ROUGE-1 ${rouge1F(text, current).toFixed(2)})` : `${text} (${score})`,
      change: { uri: post.document.uri, kind: 'headline', target: slot.target, text },
    }));
  },
};
