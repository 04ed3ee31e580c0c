import type { Keyword, TitleScore } from '../analysis';
import type { Gist, Site } from '../gist/gist';
import type { Analyser } from '../language/article';
import { isContentWord } from '../language/words';
import type { HouseStyle } from './style';

/** A word in this share of the posts, such as the site's name, tells none of them apart. */
export const SITE_WIDE_SHARE = 0.9;
/** Ranked beyond those asked for, to stand in for the site-wide ones. */
const SPARE_KEYWORDS = 10;

function siteOf({ posts, words, tags }: HouseStyle): Site {
  return { documentCount: posts, documentFrequency: (stem) => words.get(stem)?.posts ?? 0, tags };
}

function isSiteWide(phrase: string, { posts, words }: HouseStyle, analyser: Analyser): boolean {
  const counts = analyser
    .readTitle(phrase)
    .filter(isContentWord)
    .map(({ stem }) => words.get(stem)?.posts ?? 0);
  return counts.length > 0 && Math.min(...counts) >= SITE_WIDE_SHARE * posts;
}

export function keywordsInStyle(gist: Gist, count: number, style: HouseStyle, analyser: Analyser): Keyword[] {
  return gist
    .keywordsOn(siteOf(style))(count + SPARE_KEYWORDS)
    .filter(({ text }) => !isSiteWide(text, style, analyser))
    .slice(0, count);
}

/** A title is not faulted for leaving out the site's name. */
export function excuseSiteWide(score: TitleScore, style: HouseStyle, analyser: Analyser): TitleScore {
  return { ...score, missedKeywords: score.missedKeywords.filter((text) => !isSiteWide(text, style, analyser)) };
}
