import { HOLE, type ProseBlock } from '../../markdown/prose';
import { rougeWords } from '../../metrics/rouge';

const OPENING_WORDS = 350;
const CLOSING_WORDS = 60;
const MAX_HEADINGS = 20;
/** Keeps one endless sentence from filling a sheet. */
const MAX_SENTENCE_LENGTH = 1000;

const PREFIXES: Record<ProseBlock['kind'], string> = { paragraph: '', heading: '# ', listItem: '- ', quote: '> ' };
const SENTENCES = new Intl.Segmenter('en', { granularity: 'sentence' });

interface Passage {
  block: ProseBlock;
  text: string;
}

function firstWords(passages: readonly Passage[], words: number): Passage[] {
  const end = passages.findIndex(({ text }) => (words -= text.split(' ').length) <= 0);
  return end === -1 ? [...passages] : passages.slice(0, end + 1);
}

/** The sentence that holds most of each headline's words, so that a judge can tell whether it is faithful. */
function evidence(passages: readonly Passage[], headlines: readonly string[]): Passage[] {
  const vocabularies = passages.map(({ text }) => new Set(rougeWords(text)));
  return headlines.flatMap((headline) => {
    const words = rougeWords(headline);
    const shared = vocabularies.map((vocabulary) => words.filter((word) => vocabulary.has(word)).length);
    const most = shared.reduce((a, b) => Math.max(a, b), 0);
    return most > words.length / 2 ? [passages[shared.indexOf(most)]] : [];
  });
}

/** What a judge reads of an article: its opening, headings and close, and the sentences that the headlines echo. */
export function excerpt(blocks: readonly ProseBlock[], headlines: readonly string[]): string {
  const passages = blocks.flatMap((block) =>
    [...SENTENCES.segment(block.text)].map(({ segment }) => ({ block, text: segment.trim() })),
  );
  const shown = new Set([
    ...firstWords(passages, OPENING_WORDS),
    ...passages.filter(({ block }) => block.kind === 'heading').slice(0, MAX_HEADINGS),
    ...evidence(passages, headlines),
    ...firstWords(passages.toReversed(), CLOSING_WORDS),
  ]);
  const parts = passages.map((passage, i) => {
    const previous = passages[i - 1];
    if (!shown.has(passage)) return shown.has(previous) ? ' …' : '';
    const continues = shown.has(previous) && previous.block === passage.block;
    const text =
      passage.text.length > MAX_SENTENCE_LENGTH ? `${passage.text.slice(0, MAX_SENTENCE_LENGTH)}…` : passage.text;
    return (continues ? ' ' : `\n${PREFIXES[passage.block.kind]}`) + text;
  });
  return parts.join('').trim().replaceAll(HOLE, '[…]');
}
