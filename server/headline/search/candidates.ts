import type { Shape } from '../../analysis';
import type { Token } from '../../language/article';
import { isContentWord, isWord } from '../../language/words';
import { graphemeLength } from '../../markdown/text';
import { decode } from '../decoder';
import { FORM_SHAPES, type Form, type Frame, type Wording } from '../frames/frame';
import { framesOf } from '../frames/frames';
import type { Path } from '../lattice';
import type { HeadlineModel } from '../model';
import type { Reading } from '../reading/reading';
import { indefiniteArticle } from '../style/inflect';
import { joinWords, reworded } from '../style/words';
import { extensionsOf, type Extension } from './extensions';
import { scorerOf, signalsOf } from './signals';
import { obeys, steer, type Steering } from './steering';
import { trimmingOf } from './trimming';

/** Of the best path of each length, this many are worded. */
const PATHS_PER_FRAME = 4;

/** One way of trimming a frame. */
export interface Draft {
  frame: Frame;
  path: Path;
  /** How far its score is below that of the frame's best path that fits. */
  shortfall: number;
}

export interface Candidate {
  draft: Draft;
  form: Form;
  extension?: Extension;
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
  extension?.kind === 'topic' ? 'topic' : FORM_SHAPES[form];

function word(frame: Frame, path: readonly number[], { before = [], after = [], rewrites }: Wording): Token[] {
  const { tokens } = frame.source.syntax;
  const words = [...before];
  for (let at = 0; at < path.length; at++) {
    const token = tokens[path[at]];
    const followsCut =
      path[at - 1] !== path[at] - 1 && token.tag !== 'POS' && token.text !== ',' && !/^(?:'|n't)/.test(token.lower);
    const rewritten = rewrites?.get(path[at]);
    if (rewritten) words.push(...rewritten.map((each) => (each.spaceBefore ? each : { ...each, spaceBefore: true })));
    else words.push(followsCut && !token.spaceBefore ? { ...token, spaceBefore: true } : token);
  }
  words.push(...after);
  for (let at = 0; at < words.length - 1; at++) {
    const isNewPair = words[at].tag === 'DT' && words[at + 1].start !== words[at].end + 1;
    if (isNewPair && /^an?$/.test(words[at].lower))
      words[at] = reworded(words[at], indefiniteArticle(words[at + 1].text));
  }
  return words;
}

const fits = (text: string, maxLength: number): boolean =>
  text.length <= maxLength || graphemeLength(text) <= maxLength;

function isPhrase(words: readonly Token[]): boolean {
  const last = words[words.length - 1];
  return (
    words.length >= 2 &&
    words.some(isContentWord) &&
    last.tag !== 'POS' &&
    last.tag !== 'CC' &&
    (isWord(last) || /^[?!%)"]$/.test(last.text))
  );
}

/** Every distinct headline that the decoder and the wordings give within the limits. */
export function candidatesOf(
  reading: Reading,
  model: Pick<HeadlineModel, 'lexicon' | 'decoderWeights'>,
  limits: Limits,
): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const offer = (draft: Draft, form: Form, words: Token[], extension?: Extension): boolean => {
    const text = joinWords(words);
    if (!fits(text, limits.maxLength)) return false;
    if ((limits.shape && shapeOf({ form, extension }) !== limits.shape) || !obeys(words, limits)) return true;
    const twin = candidates.get(text.toLowerCase());
    if (twin) twin.repeats += Number(twin.draft.frame.source !== draft.frame.source);
    else candidates.set(text.toLowerCase(), { draft, form, extension, words, text, repeats: 0 });
    return true;
  };
  const extend = extensionsOf(reading);

  for (const source of reading.sources) {
    const scoresFor = scorerOf(signalsOf(source, reading, model.lexicon), model.decoderWeights);
    for (const { frame, forced } of framesOf(source, reading).flatMap((each) => steer(each, limits))) {
      const trimming = trimmingOf(frame, scoresFor(frame.kind), forced);
      if (!trimming) continue;
      const fitting: Path[] = [];
      for (const found of decode(trimming.lattice).sort((a, b) => b.score - a.score)) {
        const path = { tokens: found.tokens.map((place) => trimming.tokens[place]), score: found.score };
        const draft = { frame, path, shortfall: (fitting[0] ?? path).score - path.score };
        let hasFit = false;
        for (const wording of frame.wordings) {
          const words = word(frame, path.tokens, wording);
          if (!isPhrase(words) || !offer(draft, wording.form, words)) continue;
          hasFit = true;
          for (const [extension, extended] of extend(wording.form, words))
            offer(draft, wording.form, extended, extension);
        }
        if (hasFit && fitting.push(path) === PATHS_PER_FRAME) break;
      }
    }
  }
  return [...candidates.values()];
}
