import type { Shape } from '../../analysis';
import type { Token } from '../../language/article';
import { isContentWord, isWord, spaced } from '../../language/words';
import { HOLE } from '../../markdown/prose';
import { graphemeLength } from '../../markdown/text';
import { FORM_SHAPES, type Form, type Rewrites, type Wording } from '../frames/frame';
import { framesOf, leastSalience } from '../frames/frames';
import type { HeadlineModel } from '../model';
import type { Reading } from '../reading/reading';
import { isName } from '../reading/syntax';
import { indefiniteArticle } from '../style/inflect';
import { joinWords, reworded } from '../style/words';
import { searchFrame, type Draft } from './drafts';
import { extensionsOf, type Extension } from './extensions';
import { shorteningsOf } from './shortenings';
import { scorerOf, signalsOf } from './signals';
import { obeys, steer, type Steering } from './steering';

export interface Candidate {
  draft: Draft;
  form: Form;
  extension?: Extension;
  isShortened: boolean;
  words: Token[];
  /** In natural case. */
  text: string;
  /** How many other frames gave the same text. */
  repeats: number;
}

export interface Limits extends Steering {
  maxLength: number;
  shape?: Shape;
}

export const shapeOf = ({ form, extension }: Pick<Candidate, 'form' | 'extension'>): Shape =>
  extension?.kind === 'label' ? 'topic' : FORM_SHAPES[form];

const clings = ({ tag, text, lower }: Token): boolean => tag === 'POS' || text === ',' || /^(?:'|n't)/.test(lower);

function mendArticles(words: Token[]): Token[] {
  for (let at = 0; at < words.length - 1; at++) {
    const isNewPair = words[at].tag === 'DT' && words[at + 1].start !== words[at].end + 1;
    if (isNewPair && /^an?$/.test(words[at].lower))
      words[at] = reworded(words[at], indefiniteArticle(words[at + 1].text));
  }
  return words;
}

function word(
  { frame, path: { tokens: path } }: Draft,
  { before = [], after = [], rewrites }: Wording,
  shortening?: Rewrites,
): Token[] {
  const { tokens } = frame.source.syntax;
  const words = [...before];
  for (let at = 0; at < path.length; at++) {
    const token = tokens[path[at]];
    const followsCut = at === 0 || path[at - 1] !== path[at] - 1;
    const rewritten = rewrites?.get(path[at]) ?? shortening?.get(path[at]) ?? frame.rewrites.get(path[at]);
    if (rewritten) words.push(...rewritten.map(spaced));
    else words.push(followsCut && !token.spaceBefore && !clings(token) ? spaced(token) : token);
  }
  words.push(...after);
  return mendArticles(words);
}

const fits = (text: string, maxLength: number): boolean =>
  text.length <= maxLength || graphemeLength(text) <= maxLength;

/** A last check on what a wrong parse can let through. */
function isPhrase(words: readonly Token[], form: Form): boolean {
  if (words.length < 2 || !words.some(isContentWord)) return false;
  const last = words[words.length - 1];
  if (/^(?:CC|POS|,)$/.test(words[0].tag) || /^(?:CC|POS|DT|PRP\$|TO|MD)$/.test(last.tag)) return false;
  if (words.some(({ lower }, at) => lower === words[at + 1]?.lower && !isName(words[at]))) return false;
  if (last.tag === 'IN' && form !== 'wh-clause') return false;
  return isWord(last) || /^[?!%)"]$/.test(last.text);
}

/** Collects distinct headlines within the limits. */
function createPool(limits: Limits): {
  /** Whether the headline fits. */
  offer(origin: Omit<Candidate, 'words' | 'text' | 'repeats'>, words: Token[]): boolean;
  candidates: Map<string, Candidate>;
} {
  const candidates = new Map<string, Candidate>();
  return {
    candidates,
    offer({ draft, form, extension, isShortened }, words) {
      const text = joinWords(words);
      if (!fits(text, limits.maxLength) || text.includes(HOLE)) return false;
      // Any shape can become a topic, by its label.
      const isWanted = !limits.shape || limits.shape === 'topic' || shapeOf({ form, extension }) === limits.shape;
      if (!isWanted || !obeys(words, limits)) return true;
      const key = text.toLowerCase();
      const twin = candidates.get(key);
      if (twin) twin.repeats += Number(twin.draft.frame.source !== draft.frame.source);
      else candidates.set(key, { draft, form, extension, isShortened, words, text, repeats: 0 });
      return true;
    },
  };
}

/** Every distinct headline that the decoder and the wordings give within the limits. */
export function candidatesOf(
  reading: Reading,
  model: Pick<HeadlineModel, 'lexicon' | 'decoderWeights'>,
  limits: Limits,
): Candidate[] {
  // A writer who steers may want what is not salient.
  const isSteered = limits.required.length + limits.banned.length > 0 || limits.shape !== undefined;
  const minSalience = isSteered ? 0 : leastSalience(reading);
  const { offer, candidates } = createPool(limits);

  const offerWordings = (draft: Draft): boolean => {
    let hasFit = false;
    let shortenings: Rewrites[] | undefined;
    for (const wording of draft.frame.wordings) {
      const { form } = wording;
      const words = word(draft, wording);
      if (!isPhrase(words, form)) continue;
      const fitsAsItIs = offer({ draft, form, isShortened: false }, words);
      hasFit ||= fitsAsItIs;
      if (fitsAsItIs && form !== 'headlinese') continue;
      for (const shortening of (shortenings ??= shorteningsOf(draft, reading.profile))) {
        const clashes = [...shortening].some(([token, words]) => words.length > 0 && wording.rewrites?.has(token));
        if (!clashes) offer({ draft, form, isShortened: true }, word(draft, wording, shortening));
      }
    }
    return hasFit;
  };

  for (const source of reading.sources) {
    const scoresFor = scorerOf(signalsOf(source, reading, model.lexicon), model.decoderWeights);
    for (const { frame, forced } of framesOf(source, reading, minSalience).flatMap((each) => steer(each, limits))) {
      searchFrame(frame, scoresFor(frame.kind), { forced, minSalience }, offerWordings);
    }
  }
  return [...candidates.values()];
}

/** The new headlines that come of adding the article's topics to `bases`, which are among `known`. */
export function extend(
  bases: readonly Candidate[],
  known: readonly Candidate[],
  reading: Reading,
  limits: Limits,
): Candidate[] {
  const { offer, candidates } = createPool(limits);
  for (const base of bases) {
    for (const [extension, words] of extensionsOf(base, reading)) offer({ ...base, extension }, mendArticles(words));
  }
  for (const { text } of known) candidates.delete(text.toLowerCase());
  return [...candidates.values()];
}
