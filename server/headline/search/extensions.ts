// A sentence seldom repeats what the whole article is about. These add that name to a headline that lacks it.
import type { Token } from '../../language/article';
import { isContentWord } from '../../language/words';
import type { Form } from '../frames/frame';
import { salienceOf, type Reading } from '../reading/reading';
import { added } from '../style/words';

export interface Extension {
  /** "... in Rust", with the preposition that the article uses; or "Rust: ...". */
  kind: 'placing' | 'topic';
  /** How often the article places things so. */
  evidence: number;
  salience: number;
}

const MIN_SALIENCE_SHARE = 0.3;
const COLON = added(':/:');
const TAKES_PLACING: ReadonlySet<Form> = new Set([
  'phrase',
  'bare-phrase',
  'heading',
  'gerund',
  'how-to',
  'using',
  'explainer',
  'list',
]);
const TAKES_TOPIC: ReadonlySet<Form> = new Set(['phrase', 'heading', 'gerund']);

export function extensionsOf(reading: Reading): (form: Form, words: readonly Token[]) => [Extension, Token[]][] {
  const names = reading.names.map((each) => ({
    ...each,
    placed: each.evidence > 0 ? [...added(`${each.preposition}/IN`), ...each.name] : [],
  }));
  return (form, words) => {
    const extended: [Extension, Token[]][] = [];
    if (names.length === 0 || !TAKES_PLACING.has(form)) return extended;
    let held = 0;
    for (const word of words) if (isContentWord(word)) held += salienceOf(reading, word.stem);
    if (held < MIN_SALIENCE_SHARE * reading.topicSalience || words.some(({ text }) => /^[:?!]$/.test(text)))
      return extended;
    names.forEach(({ name, preposition, evidence, placed, salience }, rank) => {
      if (words.some((word) => word.lower.includes(name[0].lower) || name.some(({ stem }) => stem === word.stem)))
        return;
      if (evidence > 0 && !words.some(({ lower }) => lower === preposition))
        extended.push([{ kind: 'placing', evidence, salience }, [...words, ...placed]]);
      if (rank === 0 && TAKES_TOPIC.has(form))
        extended.push([
          { kind: 'topic', evidence, salience },
          [...name, ...COLON, { ...words[0], spaceBefore: true }, ...words.slice(1)],
        ]);
    });
    return extended;
  };
}
