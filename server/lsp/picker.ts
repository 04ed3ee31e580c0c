// The requests behind our own client's picker.
import type { Analysis, Refusal } from '../analysis';
import { graphemeLength } from '../markdown/text';
import { rouge1F } from '../metrics/rouge';
import type { Feature } from './feature';
import { isRefusal, ScoreRequest, SuggestRequest } from './protocol';
import type { Draft, Rated, Steering, Suggestions, TargetParams } from './protocol';
import { reasonsFor } from './reasons';
import { currentText, findSlot, type Slot } from './slots';
import { headlinesFor, keywordsFor, optionsOf } from './suggestions';
import { withPost, type Post } from './workspace';

function rate(text: string, score: number, current?: string): Rated {
  return { text, score, length: graphemeLength(text), overlap: current ? rouge1F(text, current) : undefined };
}

function scoreDraft(post: Post, analysis: Analysis, text: string, current?: string): Draft {
  const score = analysis.scoreTitle(text, optionsOf(post));
  return { ...rate(text, score.score, current), reasons: reasonsFor(score) };
}

function suggest(post: Post, slot: Slot, analysis: Analysis, { steering }: { steering: Steering }): Suggestions {
  const current = currentText(slot);
  const { count, maxLength } = optionsOf(post, steering);
  return {
    target: slot.target,
    version: post.document.version,
    current: current ? scoreDraft(post, analysis, current) : undefined,
    suggestions: headlinesFor(post, slot, analysis, steering).map(({ text, score, sources, sentence }) => ({
      ...rate(text, score, current),
      sources,
      sentence,
    })),
    keywords: keywordsFor(post, analysis),
    count,
    maxLength,
  };
}

function score(post: Post, slot: Slot, analysis: Analysis, { text }: { text: string }): Draft {
  return scoreDraft(post, analysis, text, currentText(slot));
}

function withAnalysis<Params, Answer>(answer: (post: Post, slot: Slot, analysis: Analysis, params: Params) => Answer) {
  return async (post: Post, params: Params & TargetParams): Promise<Answer | Refusal> => {
    const slot = findSlot(post, params.target);
    if (isRefusal(slot)) return slot;
    const analysis = await post.analyse(slot.span);
    return isRefusal(analysis) ? analysis : answer(post, slot, analysis, params);
  };
}

export const picker: Feature = (connection, workspace) => {
  connection.onRequest(SuggestRequest, withPost(workspace, withAnalysis(suggest)));
  connection.onRequest(ScoreRequest, withPost(workspace, withAnalysis(score)));
};
