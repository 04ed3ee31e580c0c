import { PARTS } from '../../style/features';
import { SITE_WIDE_SHARE } from '../../style/keywords';
import type { WordUse } from '../../style/style';
import type { Learned } from './learn';

const LISTED = 6;
const CASING_NAMES = { sentence: 'sentence case', ap: 'Title Case (AP)', chicago: 'Title Case (Chicago)' };
const SHAPE_FEATURE = 'shapes.shape:';
/** Less than these is not worth a mention: in log-odds, and in titles. */
const [CLEAR_WEIGHT, CLEAR_SURPRISE] = [0.2, 1.5];

function strongest<Value>(
  entries: Iterable<[string, Value]>,
  strength: (value: Value) => number,
  least: number,
): string {
  return [...entries]
    .filter(([, value]) => strength(value) >= least)
    .sort(([, a], [, b]) => strength(b) - strength(a))
    .slice(0, LISTED)
    .map(([name]) => name)
    .join(', ');
}

export function summaryOf({ style, heldBack: { plain, gain, error } }: Learned): string {
  const change = `from ${plain.toFixed(3)} to ${(plain + gain).toFixed(3)} (+${gain.toFixed(3)} ± ${error.toFixed(3)})`;
  return `Learned from ${style.posts} posts. On held-back posts, ROUGE-1 F went ${change}.`;
}

export function detailsOf({ style: { posts, casing, titleWords, tags, words, weights }, kept }: Learned): string[] {
  const shapes = [...weights]
    .filter(([name]) => name.startsWith(SHAPE_FEATURE))
    .map(([name, weight]): [string, number] => [name.slice(SHAPE_FEATURE.length), weight]);
  const surprise = ({ titles, expected }: WordUse): number => titles - expected;
  const titleStems = kept.includes('words') ? words : new Map<string, WordUse>();
  return Object.entries({
    Casing: casing ? CASING_NAMES[casing] : 'mixed, so each article decides',
    'Usual length': `${titleWords} words`,
    'Shapes favoured': strongest(shapes, (weight) => weight, CLEAR_WEIGHT),
    'Shapes avoided': strongest(shapes, (weight) => -weight, CLEAR_WEIGHT),
    'Stems favoured': strongest(titleStems, surprise, CLEAR_SURPRISE),
    'Stems avoided': strongest(titleStems, (use) => -surprise(use), CLEAR_SURPRISE),
    'Site-wide stems': strongest(words, (use) => use.posts / posts, SITE_WIDE_SHARE),
    Tags: tags.slice(0, LISTED).join(', ') + (tags.length > LISTED ? ` and ${tags.length - LISTED} more` : ''),
    'Parts kept': kept.join(', '),
    'Parts dropped': PARTS.filter((part) => !kept.includes(part)).join(', '),
  })
    .filter(([, value]) => value !== '')
    .map(([label, value]) => `${`${label}:`.padEnd(17)}${value}`);
}
