import type { Analysis, Headline, HeadlineOptions, Keyword } from '../analysis';
import { DEFAULT_MAX_LENGTH } from '../analysis';
import type { Steering } from './protocol';
import type { Slot } from './slots';
import type { Post } from './workspace';

export function optionsOf(
  { settings }: Post,
  steering: Steering = {},
): HeadlineOptions & { count: number; maxLength: number } {
  const required = steering.required?.map((word) => word.toLowerCase());
  return {
    preset: settings.preset,
    casing: settings.casing,
    count: steering.count ?? settings.count,
    maxLength: steering.maxLength ?? settings.maxLength ?? DEFAULT_MAX_LENGTH[settings.preset],
    shape: steering.shape,
    required: steering.required,
    // A word that the writer asks for now outranks a standing ban.
    banned: [
      ...settings.bannedWords.filter((word) => !required?.includes(word.toLowerCase())),
      ...(steering.banned ?? []),
    ],
  };
}

export function headlinesFor(post: Post, slot: Slot, analysis: Analysis, steering?: Steering): Headline[] {
  const options = optionsOf(post, steering);
  return post.remember(['headlines', slot.span, options], () => analysis.headlines(options));
}

export function keywordsFor({ settings }: Post, analysis: Analysis): Keyword[] {
  return analysis.keywords(settings.keywordCount);
}
