import { stemmer } from 'stemmer';
import { HOLE } from '../markdown/prose';
import { hashText, mix } from '../model/hash';
import { findHash } from '../model/lookup';
import { CASINGS, type Vocabulary } from './model';
import { TAGS } from './tags';
import { dictionaryClass, type StandIn, standInFor } from './wink';

const CACHED_WORDS = 20_000;
/** Anything longer is not a word: it gets no stem or lemma, and only its ends are looked at. */
export const LONGEST_WORD = 48;

/** What can be told from a spelling alone. The numbers are features for the models. */
export interface Word {
  text: string;
  lower: string;
  stem: string;
  hash: number;
  standIn: StandIn;
  /** The lemma for the tag id that the word had last. */
  lemma: string;
  lemmaTag: number;
  /** How the word is usually written, if it is in the vocabulary. */
  casing: (typeof CASINGS)[number] | undefined;
  hasCapital: boolean;
  /** The word itself if it is in the vocabulary, else its kind. */
  id: number;
  shape: number;
  /** The shape with the usual casing, which tells a name from a word that opens a sentence. */
  caseClass: number;
  tagSet: number;
  onlyTag: number;
  dictionaryClass: number;
  /** The id of what follows the last hyphen or dot. */
  lastPart: number;
  prefix1: number;
  prefix3: number;
  suffix1: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
}

/** Numbers with the same count of digits are one word. */
export function vocabularyKey(lower: string): number {
  return hashText(lower.replace(/\d/g, '0'));
}

function shapeOf(text: string): string {
  if (/^[a-z]+$/.test(text)) return 'x';
  if (/^[A-Z][a-z]+$/.test(text)) return 'Xx';
  return text
    .replace(/\p{Lu}/gu, 'X')
    .replace(/[^\P{L}X]/gu, 'x')
    .replace(/\p{N}/gu, '0')
    .replace(/(.)\1{2,}/gu, '$1$1')
    .replace(/x+/g, 'x')
    .slice(0, 6);
}

function describe(text: string, vocabulary: Vocabulary): Word {
  const lower = text.toLowerCase();
  const isLong = text.length > LONGEST_WORD;
  const ends = isLong ? text.slice(0, 8) + text.slice(-8) : text;
  const plain = ends.toLowerCase().replace(/\d/g, '0');
  const key = vocabularyKey(plain);
  const entry = findHash(vocabulary.hashes, key);
  const isKnown = entry >= 0;
  const shape = hashText(shapeOf(ends));
  const lastPart = plain.slice(Math.max(plain.lastIndexOf('-'), plain.lastIndexOf('.')) + 1);
  const inDictionary = dictionaryClass(lastPart);
  const kind = mix(shape, hashText(/(?:s|ed|ing|ly)?$/.exec(plain)![0]));
  const lastPartKey = hashText(lastPart);
  return {
    text,
    lower,
    stem: isLong ? lower : stemmer(lower),
    hash: hashText(lower),
    standIn: standInFor(ends, ends.toLowerCase()),
    lemma: lower,
    lemmaTag: -1,
    casing: isKnown ? CASINGS[vocabulary.casings[entry]] : undefined,
    hasCapital: text !== lower,
    id: isKnown ? key : kind,
    shape,
    caseClass: mix(shape, isKnown ? vocabulary.casings[entry] : inDictionary < 0 ? -1 : -2),
    tagSet: isKnown ? vocabulary.tagSets[entry] : mix(kind, inDictionary),
    onlyTag: isKnown && text === lower ? vocabulary.onlyTags[entry] : -1,
    dictionaryClass: inDictionary,
    lastPart: findHash(vocabulary.hashes, lastPartKey) < 0 ? 0 : lastPartKey,
    prefix1: ends.charCodeAt(0),
    prefix3: hashText(plain.slice(0, 3)),
    suffix1: hashText(plain.slice(-1)),
    suffix2: hashText(plain.slice(-2)),
    suffix3: hashText(plain.slice(-3)),
    suffix4: hashText(plain.slice(-4)),
  };
}

/** Describes words, and remembers a bounded number of them. */
export class Lexicon {
  private readonly cache = new Map<string, Word>();
  /** Pads a sentence at both ends. */
  readonly edge: Word;
  /** Code and holes read as an unknown noun, whatever they spell. */
  private readonly opaque: Word;

  constructor(private readonly vocabulary: Vocabulary) {
    this.edge = describe('\n', vocabulary);
    // Not by spreading, which would give it a hidden class of its own.
    this.opaque = Object.assign(describe('xqzt', vocabulary), { onlyTag: TAGS.indexOf('NN') });
  }

  word(text: string): Word {
    if (text.length > LONGEST_WORD) return describe(text, this.vocabulary);
    let word = this.cache.get(text);
    if (!word) {
      if (this.cache.size >= CACHED_WORDS) this.cache.clear();
      // A copy, since a slice would keep its whole document alive.
      word = describe([...text].join(''), this.vocabulary);
      this.cache.set(word.text, word);
    }
    return word;
  }

  /** The word as the models should see it. */
  seenAs(word: Word, inCode: boolean): Word {
    return inCode || word.text === HOLE ? this.opaque : word;
  }
}
