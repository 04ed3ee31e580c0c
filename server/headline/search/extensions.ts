// A sentence seldom repeats what the whole article is about. These add that topic to a headline that lacks it.
import type { Token } from '../../language/article';
import { isContentWord, spaced } from '../../language/words';
import type { Form, Frame } from '../frames/frame';
import { isOwnDeed } from '../frames/verb-frames';
import { salienceOf, type Reading } from '../reading/reading';
import { isNoun } from '../reading/syntax';
import type { Topic } from '../reading/topics';
import { added } from '../style/words';

export interface Extension {
  /** "... in Rust", with the preposition that the article uses; "Rust: ..."; or "... and Rust". */
  kind: 'placing' | 'label' | 'pair';
  topic: Topic;
}

const MIN_SALIENCE_SHARE = 0.3;
/** Fewer words after a colon are a second label, not a half that stands alone. */
const MIN_LABELLED_WORDS = 3;
const MAX_REPORTING_RATE = 0.3;
/** One "in Rust" may be chance. */
const MIN_PLACINGS = 2;
const COLON = added(':/:');
const AND = added('and/CC');
const TAKES_PLACING: ReadonlySet<Form> = new Set([
  'phrase',
  'bare-phrase',
  'heading',
  'gerund',
  'how-to',
  'using',
  'list',
  'headlinese',
]);
const TAKES_LABEL: ReadonlySet<Form> = new Set(['phrase', 'heading', 'gerund']);
const TAKES_PAIR: ReadonlySet<Form> = new Set(['phrase', 'bare-phrase']);

const isPlainCompound = (words: readonly Token[]): boolean =>
  words.length <= 3 && words.every((word) => isNoun(word) || word.tag === 'JJ');

export function extensionsOf(
  frame: Frame,
  form: Form,
  words: readonly Token[],
  reading: Reading,
): [Extension, Token[]][] {
  const extended: [Extension, Token[]][] = [];
  if (!TAKES_PLACING.has(form)) return extended;
  let held = 0;
  for (const word of words) if (isContentWord(word)) held += salienceOf(reading, word.stem);
  if (held < MIN_SALIENCE_SHARE * reading.topicSalience || words.some(({ text }) => /^[:?!]$/.test(text)))
    return extended;
  reading.topics.forEach((topic, rank) => {
    if (
      words.some((word) =>
        topic.words.some(({ stem, lower }) => stem === word.stem || (lower.length > 3 && word.lower.includes(lower))),
      )
    )
      return;
    const canPlace = form !== 'headlinese' || (topic.isName && topic.placing[0]?.lower === 'in');
    if (canPlace && topic.evidence >= MIN_PLACINGS && !words.some(({ lower }) => lower === topic.placing[0].lower)) {
      extended.push([
        { kind: 'placing', topic },
        [...words, ...topic.placing.slice(0, form === 'headlinese' ? 1 : 2), ...topic.words],
      ]);
    }
    // Before somebody else's deed a label would read as its doer, and in a news story as a speaker.
    const canLabel =
      TAKES_LABEL.has(form) &&
      reading.profile.reportingRate < MAX_REPORTING_RATE &&
      (form !== 'gerund' || isOwnDeed(frame.source.syntax, frame.top));
    if (
      canLabel &&
      rank === 0 &&
      topic.isName &&
      words.length >= MIN_LABELLED_WORDS &&
      frame.source.sentence.tokens.some(({ stem }) => stem === topic.words[0].stem)
    ) {
      extended.push([{ kind: 'label', topic }, [...topic.words, ...COLON, spaced(words[0]), ...words.slice(1)]]);
    }
    if (TAKES_PAIR.has(form) && isPlainCompound(words))
      extended.push([{ kind: 'pair', topic }, [...words, ...AND, ...topic.words]]);
  });
  return extended;
}
