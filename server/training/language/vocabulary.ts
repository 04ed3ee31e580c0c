import { vocabularyKey } from '../../language/lexicon';
import { CASINGS, type Vocabulary } from '../../language/model';
import { TAGS } from '../../language/tags';
import { mix } from '../../model/hash';
import type { LabelledSentence } from './treebank';

const LEAST_DOCUMENTS = 3;
const LEAST_DOCUMENTS_FOR_A_NAME = 5;
/** Its articles name private people, so its capitalised words never count toward a place in the vocabulary. */
const SOURCE_WITH_PRIVATE_NAMES = 'us-doj/';

interface Counts {
  documents: number;
  lastDocument: string;
  total: number;
  tags: Map<number, number>;
  casings: number[];
}

function casingOf(text: string): number {
  if (text === text.toLowerCase()) return CASINGS.indexOf('lower');
  return CASINGS.indexOf(text === text.toUpperCase() ? 'upper' : 'capitalised');
}

function countWords(sentences: readonly LabelledSentence[]): Map<number, Counts> {
  const words = new Map<number, Counts>();
  for (const { document, text, tokens } of sentences) {
    tokens.forEach(({ start, end, tag }, i) => {
      const written = text.slice(start, end);
      const lower = written.toLowerCase();
      const key = vocabularyKey(lower);
      let counts = words.get(key);
      if (!counts)
        words.set(key, (counts = { documents: 0, lastDocument: '', total: 0, tags: new Map(), casings: [0, 0, 0] }));
      if (counts.lastDocument !== document && (written === lower || !document.startsWith(SOURCE_WITH_PRIVATE_NAMES))) {
        counts.documents++;
        counts.lastDocument = document;
      }
      const tagId = TAGS.indexOf(tag);
      counts.total++;
      counts.tags.set(tagId, (counts.tags.get(tagId) ?? 0) + 1);
      // Titles of things put capitals on ordinary words, so a use in lower case says more.
      if (i > 0) counts.casings[casingOf(written)] += written === lower ? 3 : 1;
    });
  }
  return words;
}

const usualCasing = ({ casings }: Counts): number => casings.indexOf(Math.max(...casings));

/** The commonest tag, then the others that have a tenth of the uses. */
function tagSet({ tags, total }: Counts): number {
  const [first, ...others] = [...tags].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const usual = others.filter(([, count]) => count >= total / 10).map(([tag]) => tag);
  return usual.sort((a, b) => a - b).reduce((hash, tag) => mix(hash, tag), first[0] + 1);
}

function onlyTag({ tags, total }: Counts): number {
  return total < 100 ? -1 : ([...tags].find(([, count]) => count >= 0.997 * total)?.[0] ?? -1);
}

export function buildVocabulary(sentences: readonly LabelledSentence[]): Vocabulary {
  const kept = [...countWords(sentences)]
    .filter(([, counts]) => counts.documents >= (counts.casings[0] ? LEAST_DOCUMENTS : LEAST_DOCUMENTS_FOR_A_NAME))
    .sort((a, b) => a[0] - b[0]);
  return {
    hashes: Int32Array.from(kept, ([key]) => key),
    tagSets: Int32Array.from(kept, ([, counts]) => tagSet(counts)),
    onlyTags: Int8Array.from(kept, ([, counts]) => onlyTag(counts)),
    casings: Uint8Array.from(kept, ([, counts]) => usualCasing(counts)),
  };
}
