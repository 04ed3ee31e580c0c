const ENDS_SHORT = /(?:^|[^aeiou]|qu)[aeiou][bdgklmnprtvz]$/;
const ONE_SYLLABLE = /^(?:[^aeiou]|qu)*[aeiou][^aeiou]$/;
/** Longer verbs double their last letter when the stress falls on it. */
const STRESSED_END =
  /(?:mit|fer|cur|pel|trol|begin|forget|forbid|embed|format|program|debug|[^r]set|run|wrap|map|zip|plug|pin|log|equip|regret|ship|put|cut|tag|blog|strap|step|plan|scan)$/;
const STRESSED_EARLIER = /(?:limit|vomit|offer|suffer|differ|buffer|catalog|dialog|worship)$/;
const PREFIX = /^(.*-)?(.*)$/;

export function gerundOf(lemma: string): string {
  const verb = PREFIX.exec(lemma)?.[2] ?? lemma;
  if (verb.endsWith('ie')) return `${lemma.slice(0, -2)}ying`;
  if (/[^eoy]e$/.test(verb) && verb !== 'be') return `${lemma.slice(0, -1)}ing`;
  if (/[aeiou].*ic$/.test(verb)) return `${lemma}king`;
  const isStressed = ONE_SYLLABLE.test(verb) || (STRESSED_END.test(verb) && !STRESSED_EARLIER.test(verb));
  return ENDS_SHORT.test(verb) && isStressed ? `${lemma}${lemma.at(-1)}ing` : `${lemma}ing`;
}

export function presentOf(lemma: string, isPlural: boolean): string {
  if (lemma === 'be') return isPlural ? 'are' : 'is';
  if (isPlural) return lemma;
  if (lemma === 'have') return 'has';
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|[^o]o)$/.test(lemma) && lemma !== 'demo' ? `${lemma}es` : `${lemma}s`;
}

/** "a" or "an", by the sound that `word` starts with. */
export function indefiniteArticle(word: string): string {
  const isSpelledOut =
    /^[A-Z](?:[A-Z]{0,2}|[A-Z]?[B-DF-HJ-NP-TV-Z]{2,})(?![A-Za-z]{2}|[A-Z])/.test(word) && !/^[A-Z][a-rt-z]/.test(word);
  if (isSpelledOut && !/^(?:RAM|ROM|LAN|SIM|FOSS|REST|RISC|SaaS)/.test(word))
    return /^[AEFHILMNORSX]/.test(word) ? 'an' : 'a';
  if (/^(?:8|1[18](?!\d))|^(?:hour|honest|hono|heir|npm|x\d)/i.test(word)) return 'an';
  return /^[aeiou]/i.test(word) && !/^(?:eu|one\b|once|uni(?![nmd])|u[bkrst][aeiou]|ukr)/i.test(word) ? 'an' : 'a';
}
