// A sentence seldom holds all that the article is about. These add one of its topics to a headline that lacks it.
import type { Token } from '../../language/article';
import { spaced } from '../../language/words';
import { setOf } from '../../markdown/text';
import { isOwnDeed } from '../frames/verb-frames';
import type { Reading } from '../reading/reading';
import { isNoun } from '../reading/syntax';
import type { Placing, Topic } from '../reading/topics';
import { added } from '../style/words';
import type { Candidate } from './candidates';

export interface Extension {
  /** "... in Rust", "Rust: ...", "... and Rust" or "Rust and ...". */
  kind: 'placing' | 'label' | 'pair' | 'leading-pair';
  topic: Topic;
  placing?: Placing;
  /** The headline that it extends. */
  base: Candidate;
}

type Extended = [extension: Pick<Extension, 'kind' | 'placing'>, words: Token[]];

const MISSING_TOPICS = 4;
const PLACINGS_PER_TOPIC = 2;
/** Fewer words after a colon are a second label, not a half that stands alone. */
const MIN_LABELLED_WORDS = 3;
const MAX_PAIRED_WORDS = 6;
const MAX_REPORTING_RATE = 0.3;
const COLON = added(':/:');
const AND = added('and/CC');
const TAKES_LABEL = setOf('phrase heading gerund how-to imperative wh-clause question clause');
const TAKES_PAIR = setOf('phrase bare-phrase heading reflection explainer using');
const LOCATING = setOf('in at');

/** How often the article joins the topic, in this way, to a word of the headline. */
export const directEvidence = ({ governors }: Placing, words: readonly Token[]): number =>
  governors.filter((governor) => words.some(({ stem }) => stem === governor)).length;

function placed({ form, words, draft }: Candidate, topic: Topic): Extended[] {
  if (form === 'question' || form === 'released') return [];
  // A statement asserts what is added to it, so that must be a place, or what the article joins to its own words.
  const isSupported = (placing: Placing): boolean =>
    directEvidence(placing, words) > 0 ||
    (placing.words[0].lower !== 'of' &&
      (draft.frame.kind !== 'clause' || (topic.isName && LOCATING.has(placing.words[0].lower))));
  const support = (placing: Placing): number => placing.count + 3 * directEvidence(placing, words);
  return topic.placings
    .filter((placing) => isSupported(placing) && !words.some(({ lower }) => lower === placing.words[0].lower))
    .sort((a, b) => support(b) - support(a))
    .slice(0, PLACINGS_PER_TOPIC)
    .map((placing) => [
      { kind: 'placing', placing },
      [...words, ...placing.words.slice(0, form === 'headlinese' ? 1 : 2), ...topic.words],
    ]);
}

/** Before somebody else's deed a label would read as its doer, and in a news story as a speaker. */
function labelled({ form, words, draft: { frame } }: Candidate, topic: Topic, { profile }: Reading): Extended[] {
  const isSubject = topic.count > 1 && (topic.isName || topic.words.length > 1);
  if (!isSubject || !TAKES_LABEL.has(form) || words.length < MIN_LABELLED_WORDS) return [];
  if (
    profile.isNews ||
    profile.reportingRate >= MAX_REPORTING_RATE ||
    (form === 'gerund' && !isOwnDeed(frame.source.syntax, frame.top))
  )
    return [];
  return [[{ kind: 'label' }, [...topic.words, ...COLON, spaced(words[0]), ...words.slice(1)]]];
}

function paired({ form, words, draft }: Candidate, topic: Topic): Extended[] {
  if (!TAKES_PAIR.has(form) || words.length > MAX_PAIRED_WORDS || words.some(({ tag }) => tag === 'CC')) return [];
  if (!isNoun(draft.frame.source.syntax.tokens[draft.frame.top])) return [];
  const other = [...topic.determiner, ...topic.words];
  if (form !== 'phrase' || !words.some(({ tag }) => tag === 'IN'))
    return [[{ kind: 'pair' }, [...words, ...AND, ...other]]];
  return [[{ kind: 'leading-pair' }, [...other, ...AND, spaced(words[0]), ...words.slice(1)]]];
}

export function extensionsOf(base: Candidate, reading: Reading): [Extension, Token[]][] {
  const { words } = base;
  if (words.some(({ text }) => text === ':' || text === '!')) return [];
  const holds = ({ stem, lower }: Token): boolean =>
    words.some((word) => stem === word.stem || (lower.length > 3 && word.lower.includes(lower)));
  return reading.topics
    .filter((topic) => !topic.words.some(holds))
    .slice(0, MISSING_TOPICS)
    .flatMap((topic) =>
      [...placed(base, topic), ...labelled(base, topic, reading), ...paired(base, topic)].map(
        ([{ kind, placing }, all]): [Extension, Token[]] => [{ kind, topic, placing, base }, all],
      ),
    );
}
