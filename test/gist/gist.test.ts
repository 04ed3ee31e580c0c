import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lookUpStem } from '../../server/gist/gist';
import { articleOf, FERRY, gistOf, model } from './helpers';

const keywordsOf = (text, count = 10, site?) =>
  gistOf(text, site)
    .keywords(count)
    .map((keyword) => keyword.text);

describe('salience', () => {
  const { words } = gistOf(FERRY);

  test('is high for the subject and low for an aside', () => {
    expect(words.get('ferri').salience).toBeGreaterThan(0.5);
    expect(words.get('mysteri').salience).toBeLessThan(0.05);
    const { idf, titleRate } = lookUpStem(model, 'ferri');
    expect(words.get('ferri')).toMatchObject({
      frequency: 3,
      idf: Math.fround(idf),
      titleRate: Math.fround(titleRate),
    });
  });

  test('covers numbers and versions, but no stop word or punctuation', () => {
    expect([...gistOf('We ship v2.1 in 30 days, at last!').words.keys()]).toEqual([
      'ship',
      'v2.1',
      '30',
      'dai',
      'last',
    ]);
  });

  test('an unknown stem is rarer than a common one', () => {
    expect(lookUpStem(model, 'zzqxv').idf).toBeGreaterThan(lookUpStem(model, 'time').idf + 5);
  });
});

describe('keywords', () => {
  test("are whole phrases in the article's spelling, best first", () => {
    const keywords = keywordsOf(FERRY, 30);
    expect(keywords[0]).toBe('night ferry');
    expect(keywords).toEqual(expect.arrayContaining(['booking system', 'shift workers', 'Helen Okafor', 'Node.js']));
    for (const scrap of ['ferry', 'night', 'Okafor', 'Helen', 'Tuesday', 'new bridge', 'week']) {
      expect(keywords).not.toContain(scrap);
    }
  });

  test('hold one of two spellings of a phrase', () => {
    const keywords = keywordsOf('We publish a data set. The dataset is large. Both data sets and datasets are free.');
    expect(keywords.filter((text) => /data/.test(text))).toHaveLength(1);
  });

  test('keep a name that ends like a date', () => {
    expect(keywordsOf('The talks were led by Theresa May. Nobody shops on Black Friday.')).toEqual(
      expect.arrayContaining(['Theresa May', 'Black Friday']),
    );
  });

  test('keep a name with "of" in one piece', () => {
    const keywords = keywordsOf('The Bank of England hired Helen Okafor of Microsoft.');
    expect(keywords.toSorted()).toEqual(['Bank of England', 'Helen Okafor', 'Microsoft']);
  });

  test('list the words of their chain', () => {
    const [keyword] = gistOf('An oak grows slowly. The oak is a tree, and this oak is old.').keywords(1);
    expect(keyword).toMatchObject({ text: 'oak', related: ['tree'] });
  });

  test('pass over what every article of the site mentions', () => {
    const site = { documentCount: 100, documentFrequency: (stem) => (stem === 'harwick' ? 100 : 1), tags: [] };
    expect(keywordsOf(FERRY, 6)).toContain('Harwick');
    expect(keywordsOf(FERRY, 6, site).join()).not.toContain('Harwick');
  });

  test("prefer the site's tags, however it writes them", () => {
    const site = { documentCount: 100, documentFrequency: () => 0, tags: ['Water-Taxis'] };
    expect(keywordsOf(FERRY, 30, site).indexOf('water taxi')).toBeLessThan(keywordsOf(FERRY, 30).indexOf('water taxi'));
  });
});

test('the gist is salient words in source order', () => {
  expect(gistOf(FERRY).text()).toMatch(/council .*night ferry Harwick/);
});

test('an article without words has an empty gist', () => {
  for (const text of ['', 'It is as it is.', '!!! ...']) {
    const gist = gistOf(text);
    expect([gist.words.size, gist.keywords(5), gist.text()]).toEqual([0, [], '']);
  }
});

test('any text gives chances, ordered keywords that it holds, and at most 75 bytes', () => {
  const pieces = [
    ...FERRY.split(/\s+/),
    '日本語のテキスト',
    'Ünïcödé',
    '🚢',
    'x'.repeat(300),
    '\n\n',
    '(',
    '"',
    'constructor',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 200, size: 'max' }), (parts) => {
      const text = parts.join(' ');
      const gist = gistOf(text);
      expect([...gist.words.values()].every(({ salience }) => salience > 0 && salience < 1)).toBe(true);
      const keywords = gist.keywords(10);
      const scores = keywords.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(scores.every((score) => Number.isInteger(score) && score >= 0 && score <= 100)).toBe(true);
      const prose = articleOf(text)
        .blocks.map((block) => block.text)
        .join('\n');
      for (const keyword of keywords) expect(prose.toLowerCase()).toContain(keyword.text.toLowerCase());
      expect(gist.keywords(3)).toEqual(keywords.slice(0, 3));
      expect(Buffer.byteLength(gist.text())).toBeLessThanOrEqual(75);
    }),
    { seed: 1, numRuns: 60 },
  );
});
