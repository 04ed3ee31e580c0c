// The hard constraints that every shape of headline shares.
import type { Token } from '../../language/article';
import { isWord } from '../../language/words';
import { childOf, DAYS, isName, isNoun, isVerb, someInSubtree, subjectOf, type Syntax } from '../reading/syntax';
import { setOf } from '../../markdown/text';
import { castsDoubt, qualifiesHead } from './meaning';

/** One flag a token. A token that is both needed and barred rules out its head. */
export interface Constraints {
  /** Stays if its head does. */
  needed: Uint8Array;
  /** Never in a headline. */
  barred: Uint8Array;
  /** Stays or goes together with the token before it. */
  glued: Uint8Array;
}

const ARGUMENTS = setOf(`pobj pcomp dobj attr acomp oprd prt neg case aux auxpass mark nsubj nsubjpass csubj csubjpass
  expl dative quantmod preconj det poss nummod cc comma`);
const ASIDES = setOf('intj meta parataxis dep');
/** Words that point at something outside the headline. */
const POINTING =
  setOf(`he she it they him her them his hers its their theirs itself themselves himself herself this these
  those here there above below following aforementioned latter such same ones etc etc. e.g. i.e. else`);
const CONNECTIVES =
  setOf(`also however therefore thus then so too instead anyway actually basically furthermore moreover
  additionally meanwhile first second finally next lastly well indeed course obviously fortunately unfortunately luckily
  recently currently previously already earlier later ago just really simply officially even though otherwise specifically`);
const LINKING = setOf('but so also however therefore thus then too instead anyway first finally next now well');
const PERIODS = setOf('week month year morning afternoon evening night weekend time day');
const NEAR = setOf('last this next past');
const SIGNPOSTS = setOf('example instance fact addition particular short general meantime course');
/** Nouns that say nothing without their "of". */
const RELATIONAL = setOf(`number lot couple bunch kind sort type set series part piece bit variety range majority amount
  handful pair group list collection lack one use way version release role state importance end percent member example
  overview case form source result summary value benefit power future history process concept idea`);
const NAMING = setOf('call name title dub entitle');
const CLOCK = /^(?:\d?\d:\d\d|[ap]\.m\.|utc|gmt)$/;
const FIXED = new Map(
  Object.entries({ due: 'to', because: 'of', instead: 'of', ahead: 'of', such: 'as', prior: 'to' }),
);
const JOINING_SYMBOLS = setOf('/ - & % $ £ € + # – @');
/** "urges X to act": the object is nothing without the infinitive. */
const PROMPTING = setOf(
  'urge ask allow force order require enable encourage call persuade want invite tell help expect',
);
const LIGHT_VERBS = setOf(
  'be put get go come look focus rely depend deal consist refer lead belong base take result amount',
);

export const isArticle = ({ lower, tag }: Token): boolean =>
  tag === 'DT' && (lower === 'the' || lower === 'a' || lower === 'an');

export const leansOnContext = ({ lower, tag }: Token): boolean =>
  POINTING.has(lower) || DAYS.has(lower) || lower === 'that' || tag === 'UH' || LINKING.has(lower);

/** Flags what stands in brackets, the brackets included. */
function bracketed(tokens: readonly Token[]): Uint8Array {
  let depth = 0;
  return new Uint8Array(tokens.length).map((_, at) => {
    const { text } = tokens[at];
    if (text === '(' || text === '[') depth++;
    const isInside = depth > 0;
    if (isInside && (text === ')' || text === ']')) depth--;
    return Number(isInside);
  });
}

function isRelativeTime({ tokens, children, entities }: Syntax, token: number): boolean {
  if (entities[token]) return false;
  const { lower, lemma } = tokens[token];
  return DAYS.has(lower) || (PERIODS.has(lemma) && children[token].some((child) => NEAR.has(tokens[child].lower)));
}

/** The "it" of "Acme says it will close" points at a word of the same headline. */
export function isSpeaker(syntax: Syntax, pronoun: number): boolean {
  const { tokens, heads, labels } = syntax;
  const verb = heads[pronoun];
  if (
    !/^(?:he|she|it|they)$/.test(tokens[pronoun].lower) ||
    !labels[pronoun].startsWith('nsubj') ||
    labels[verb] !== 'ccomp'
  )
    return false;
  const speaker = subjectOf(syntax, heads[verb]);
  return (
    verb > heads[verb] &&
    tokens[verb].lemma !== 'be' &&
    speaker >= 0 &&
    isNoun(tokens[speaker]) &&
    /^(?:say|report|announce|declare|confirm|deny|admit|claim)$/.test(tokens[heads[verb]].lemma)
  );
}

/** "what it is for": the preposition's object opens the clause. */
function isStranded({ tokens, heads, first, labels }: Syntax, preposition: number): boolean {
  const verb = heads[preposition];
  return labels[verb] === 'relcl' || tokens[first[verb]].tag.startsWith('W');
}

function isBarred(syntax: Syntax, at: number): boolean {
  const { tokens, labels, heads, first, children } = syntax;
  const token = tokens[at];
  const label = labels[at];
  if (label === 'comma') return tokens[at + 1]?.tag === 'CC';
  if (!isWord(token)) {
    const joins = !token.spaceBefore || tokens[at + 1]?.spaceBefore === false || token.text === '&';
    return token.tag !== 'POS' && !(JOINING_SYMBOLS.has(token.text) && joins && at > 0 && at < tokens.length - 1);
  }
  if (ASIDES.has(label) || token.tag === 'UH' || token.tag === 'LS' || isRelativeTime(syntax, at)) return true;
  if (isSpeaker(syntax, at)) return false;
  if (POINTING.has(token.lower) && !isName(token) && label !== 'expl' && token.tag !== 'IN') return true;
  if (token.lower === 'that' && (token.tag === 'DT' || label === 'det')) return true;
  if (label === 'advmod' && CONNECTIVES.has(token.lower)) return true;
  if (label === 'pobj' && SIGNPOSTS.has(token.lower) && children[at].length === 0) return true;
  if (label === 'pobj' && someInSubtree(syntax, at, ({ lower }) => CLOCK.test(lower)) && children[at].length <= 3)
    return true;
  // A relative clause with neither a subject nor a "that" is a main verb that the parser misplaced.
  if (label === 'relcl' && subjectOf(syntax, at) < 0 && !/^(?:W|TO)/.test(tokens[first[at]].tag)) return true;
  // So is a past participle with an object.
  if (label === 'acl' && token.tag === 'VBN' && childOf(syntax, at, 'dobj') >= 0 && !NAMING.has(token.lemma))
    return true;
  if (label === 'cc') return labels[heads[at]] !== 'conj';
  if (label === 'prep' && token.tag !== 'RB' && children[at].every((child) => child < at) && !isStranded(syntax, at))
    return true;
  if (label === 'conj') {
    const isJoined =
      childOf(syntax, at, 'cc') >= 0 || childOf(syntax, at, 'conj') >= 0 || tokens[first[at] - 1]?.text === '/';
    return !isJoined || subjectOf(syntax, at) >= 0;
  }
  // Set off by punctuation that a headline would lose.
  const opener = tokens[first[at]].text === ',' ? first[at] + 1 : first[at];
  const before = tokens[opener - 1]?.text;
  const isSetOff = at > heads[at] && heads[at] >= 0 && /^(?:[,:;—–]|--?)$/.test(before) && tokens[opener].spaceBefore;
  if (isSetOff && (label !== 'prep' || before !== ',')) return true;
  // A fronted clause or phrase needs its comma.
  return at < heads[at] && isVerb(tokens[heads[at]]) && /^(?:advcl|prep|npadvmod|ccomp|conj)$/.test(label);
}

function completesHead(syntax: Syntax, preposition: number): boolean {
  const { tokens, heads, labels, first } = syntax;
  const head = heads[preposition];
  const { lemma, tag } = tokens[head];
  if (preposition < head) return false;
  if (labels[head] === 'prep' || tag.startsWith('JJ') || tag.startsWith('RB')) return first[preposition] === head + 1;
  if (tokens[preposition].lower === 'of') return !isNoun(tokens[head]) || RELATIONAL.has(lemma);
  if (!isVerb(tokens[head]) || childOf(syntax, head, 'prep') !== preposition) return false;
  const isBare = childOf(syntax, head, 'dobj', 'attr', 'acomp', 'xcomp', 'ccomp', 'oprd', 'agent') < 0;
  return isBare && (LIGHT_VERBS.has(lemma) || labels[head] === 'acl' || subjectOf(syntax, head) < 0);
}

function isNeeded(syntax: Syntax, at: number): boolean {
  const { tokens, labels, heads } = syntax;
  const head = heads[at];
  if (head < 0) return false;
  if (qualifiesHead(syntax, at)) return true;
  // "at least", "more than": a quantity is one piece.
  if (/^(?:quantmod|nummod)$/.test(labels[head]) || tokens[head].lower === 'least') return labels[at] !== 'punct';
  switch (labels[at]) {
    case 'comma':
      return tokens[at + 1]?.tag !== 'CC';
    case 'cc':
      return labels[head] === 'conj';
    case 'prep':
      return completesHead(syntax, at);
    case 'compound':
      // "bird flu" is not "flu", but "President Obama" is "Obama".
      return at === head - 1 && syntax.entities[head]?.type !== 'PER' && (isName(tokens[at]) || !isName(tokens[head]));
    case 'amod':
      return tokens[at].tag === 'JJS' || /^(?:only|first|last|other|many|few|more|less|own)$/.test(tokens[at].lower);
    case 'advcl':
      return PROMPTING.has(tokens[head].lemma) && tokens[syntax.first[at]].tag === 'TO';
    case 'ccomp':
    case 'xcomp':
      // "died, aged 78": what a comma sets off is seldom an argument.
      return at < head || tokens[syntax.first[at] - 1]?.text !== ',' || castsDoubt(tokens[head]);
    case 'agent':
      return labels[head] === 'acl';
    case 'advmod':
      return tokens[at].tag === 'WRB' || /^(?:less|least|too|more|most|as)$/.test(tokens[at].lower);
    case 'conj':
      // "A, B" waits for its "and C"; "install" waits for "and configure X"; "between A" for "and B".
      return (
        (labels[head] === 'conj' && childOf(syntax, head, 'cc') < 0) ||
        (isVerb(tokens[head]) && syntax.first[at] === head + 1) ||
        childOf(syntax, head, 'preconj') >= 0 ||
        tokens[heads[head]]?.lower === 'between' ||
        /^(?:nsubj|amod|nmod|compound)/.test(labels[head])
      );
    default:
      return ARGUMENTS.has(labels[at]);
  }
}

function isGlued({ tokens, entities, heads, labels }: Syntax, at: number): boolean {
  if (at === 0) return false;
  const [before, token] = [tokens[at - 1], tokens[at]];
  const entity = entities[at];
  if (entity && entity === entities[at - 1]) {
    // A surname may stand for the person, and an article or a possessive is no part of a name.
    return (
      !(entity.type === 'PER' && at === entity.end - 1 && /^(?![JS]r)\p{Lu}\p{Ll}/u.test(token.text)) &&
      !isArticle(before) &&
      token.tag !== 'POS'
    );
  }
  if (!token.spaceBefore && (JOINING_SYMBOLS.has(token.text) || JOINING_SYMBOLS.has(before.text))) return true;
  if ((token.inCode && before.inCode) || FIXED.get(before.lower) === token.lower) return true;
  if (isName(before) && token.tag === 'CD' && heads[at] === at - 1) return true;
  return isName(before) && isName(token) && labels[at - 1] === 'compound' && !entity && !entities[at - 1];
}

export function grammarOf(syntax: Syntax): Constraints {
  const { tokens } = syntax;
  const needed = new Uint8Array(tokens.length);
  const glued = new Uint8Array(tokens.length);
  const barred = bracketed(tokens);
  for (let at = 0; at < tokens.length; at++) {
    const isAside = barred[at] === 1;
    needed[at] = Number(isAside ? qualifiesHead(syntax, at) : isNeeded(syntax, at));
    barred[at] = Number(isAside || isBarred(syntax, at));
    glued[at] = Number(!isAside && isGlued(syntax, at));
  }
  return { needed, barred, glued };
}
