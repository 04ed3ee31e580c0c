// A subject that is named and then described gives a plain sentence under each of its names.
import type { Analyser, Token } from '../../language/article';
import { isFinite, spaced } from '../../language/words';
import { castsDoubt, isQualifier, REPORTING } from '../frames/meaning';
import { MAX_QUALIFYING_ASIDE } from './asides';
import { DAYS, isName, isNoun } from './syntax';

const MAX_PLAIN_SUBJECT = 5;

/** "Ann Lee, a harbour pilot who ..." gives "harbour pilot Ann Lee"; "Ann Lee, mayor of Holm" gives "mayor of Holm". */
function otherNames(name: readonly Token[], description: readonly Token[]): Token[][] {
  const hasArticle = description[0].tag === 'DT';
  const end = description.findIndex((token, at) => at > 0 && !/^(?:NN|JJ)/.test(token.tag));
  const role = description.slice(1, end < 0 ? undefined : end);
  const isOffice = description[end]?.lower === 'of';
  const others: Token[][] = [];
  if (hasArticle && !isOffice && role.length > 0 && isNoun(role[role.length - 1]))
    others.push([...role, spaced(name[0]), ...name.slice(1)]);
  const isPlain =
    /^(?:DT|NN|JJ)/.test(description[0].tag) && !description.some((token) => token.text === ',' || isFinite(token));
  if ((hasArticle || isOffice) && isPlain) others.push([...description]);
  return others;
}

/** "Ann Lee, the harbour master, resigned" gives "Ann Lee resigned" under each of her names, and the description. */
function liftDescription(tokens: readonly Token[]): (readonly Token[])[] {
  const commas = [...tokens.keys()].filter((at) => tokens[at].text === ',');
  const opening = commas.findIndex((_, nth) => {
    const opener = tokens[nth === 0 ? 0 : commas[nth - 1] + 1];
    return /^(?:DT|NN|JJ|CD)/.test(opener.tag) && !DAYS.has(opener.lower);
  });
  const [from, to] = [
    commas[opening],
    commas.find((at, nth) => nth > opening && at > commas[opening] + 1 && isFinite(tokens[at + 1])),
  ];
  if (opening < 0 || to === undefined || !isNoun(tokens[from - 1]) || tokens.slice(0, from).some(isFinite))
    return [tokens];
  const [description, predicate] = [tokens.slice(from + 1, to), tokens.slice(to + 1)];
  const isList = description.some((token, at) => token.tag === 'CC' && description[at - 1]?.text === ',');
  if (
    isList ||
    REPORTING.has(predicate[0].lemma) ||
    (description.slice(0, MAX_QUALIFYING_ASIDE).some(isQualifier) && description[0].tag !== 'DT')
  )
    return [tokens];
  const subjectFrom = opening === 0 ? 0 : commas[opening - 1] + 1;
  const [fronted, subject] = [tokens.slice(0, subjectFrom), tokens.slice(subjectFrom, from)];
  const subjects = [subject, ...(subject.every(isName) ? otherNames(subject, description) : [])];
  return [...subjects.map((each) => [...fronted, ...each, ...predicate]), [...subject, tokens[from], ...description]];
}

/** "The singer, actor and poet Ann Lee, 80, died" gives "Ann Lee died": long titles lead the parser astray. */
function personAlone(tokens: readonly Token[], analyser: Analyser): Token[][] {
  const verb = tokens.findIndex(isFinite);
  if (verb <= MAX_PLAIN_SUBJECT || tokens[verb - 1].tag.startsWith('W')) return [];
  const named = analyser.entities(tokens);
  const person = named.find(({ type }) => type === 'PER');
  if (!person || person.end > verb || person.start < 2) return [];
  const between = tokens.slice(person.end, verb);
  const isSetOff = between.length === 0 || (between[0].text === ',' && between.at(-1)!.text === ',');
  // In "the wife of singer Ann Lee", she is not the subject; in "the senator for Holm Ann Lee", she is.
  const title = tokens.slice(0, person.start);
  const followsPlace = named.some(({ type, end }) => type !== 'PER' && end === person.start);
  const isSubject = isNoun(title.at(-1)!) && (followsPlace || !title.some(({ tag }) => /^(?:IN|POS|TO)$/.test(tag)));
  if (!isSetOff || !isSubject || tokens.slice(0, verb).some(castsDoubt)) return [];
  return [[...tokens.slice(person.start, person.end), ...tokens.slice(verb)]];
}

export function withPlainSubjects(tokens: readonly Token[], analyser: Analyser): (readonly Token[])[] {
  const lifted = liftDescription(tokens);
  return lifted.length > 1 ? lifted : [tokens, ...personAlone(tokens, analyser)];
}
