const SPELLED_OUT: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ł: 'l',
  ı: 'i',
};

function withoutAccents(title: string): string {
  return title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]/g, '')
    .replace(/[ßæœøđðþłı]/g, (letter) => SPELLED_OUT[letter]);
}

/** The title as part of a URL: `Oslo’s night ferry` gives `oslos-night-ferry`. */
export function slugOf(title: string): string {
  const words = withoutAccents(title)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return words?.join('-').normalize('NFC') ?? '';
}

/**
 * What Pelican's default SLUG_REGEX_SUBSTITUTIONS make of a title: punctuation is dropped without leaving a hyphen.
 * Undefined for letters outside the Latin script, which Pelican transliterates.
 */
export function pelicanSlugOf(title: string): string | undefined {
  const plain = withoutAccents(title.replace(/<[^<>]*>/g, '')).replace(/[–—]/g, '-');
  if (/(?![a-z])\p{L}/u.test(plain)) return undefined;
  return plain
    .replace(/[^\w\s-]/g, '')
    .trim()
    .replace(/[-\s]+/g, '-');
}
