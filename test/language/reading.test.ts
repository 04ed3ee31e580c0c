import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAnalyser, isEnglish } from '../../server/language/analyser';
import { lemmaOf } from '../../server/language/lemma';
import { readWithWink, standInFor } from '../../server/language/wink';
import { isContentWord } from '../../server/language/words';
import { HOLE } from '../../server/markdown/prose';
import { runToEnd } from '../../server/steps';
import { analyser, block, modelBytes, read, sentencesOf, spaced, tokensOf } from './helpers';

describe('tokens', () => {
  test.each(
    `C++ C# Node.js .NET v1.2.3 real-time U.S. snake_case foo() io_uring #hashtag @name sr.ht C++20 I/O AT&T 1,000
    std::vec --force U.S.-based O'Brien Dr.`.split(/\s+/),
  )('%s is one token and ends no sentence', (name) => {
    expect(sentencesOf(`We like ${name} Tools a lot.`)).toEqual([`We like ${name} Tools a lot .`]);
  });

  test.each([
    ["Bob's dog can't, won't and cannot.", "Bob 's dog ca n't , wo n't and can not ."],
    ["It is Bob's.", "It is Bob 's ."],
    ["They shouldn't've used C++'s rules", "They should n't 've used C++ 's rules"],
    ['Fares (client/server) rose 5% to $9.50', 'Fares ( client / server ) rose 5 % to $ 9.50'],
    [`Depth${HOLE}varies 👍🏽`, `Depth ${HOLE} varies 👍🏽`],
  ])('%s', (text, expected) => expect(spaced(tokensOf(text))).toBe(expected));

  test.each(['if', 'a.b?.c!', '<div>', "it's", '.', 'running'])('the code `%s` is one noun', (code) => {
    const [sentence, ...others] = read(`Then call \`${code}\` Once more.`).sentences;
    expect(sentence.tokens[2]).toMatchObject({ text: code, lemma: code, tag: 'NN', inCode: true });
    expect(others).toEqual([]);
  });

  test('a hole is a noun, but not a content word', () => {
    const hole = tokensOf(`We solve ${HOLE} by hand.`)[2];
    expect([hole.tag, isContentWord(hole)]).toEqual(['NN', false]);
  });

  test('nested marks reach their tokens', () => {
    const marks = [
      { kind: 'emphasis', start: 8, end: 11 },
      { kind: 'link', start: 4, end: 16 },
    ] as const;
    const [{ tokens }] = runToEnd(analyser.read([{ ...block('See the old pier now'), marks: [...marks] }])).sentences;
    expect(spaced(tokens.filter((token) => token.inLink))).toBe('the old pier');
    expect(spaced(tokens.filter((token) => token.emphasised))).toBe('old');
  });
});

describe('sentences', () => {
  test.each([
    ['Come in. The sun set. npm is next.', ['Come in .', 'The sun set .', 'npm is next .']],
    ['She said "Go." "Why?" he asked.', ['She said " Go . "', '" Why ? " he asked .']],
    ['Ann B. Lee wrote it in C. Rust came later.', ['Ann B. Lee wrote it in C .', 'Rust came later .']],
    ['We found E. coli and C. difficile.', ['We found E. coli and C. difficile .']],
    ['Take plan B. iPhones fail.', ['Take plan B .', 'iPhones fail .']],
    ['We use Node.js. It works, e.g. here.', ['We use Node.js .', 'It works , e.g. here .']],
    ['Run `make it. Now` twice. Rest.', ['Run make it. Now twice .', 'Rest .']],
    ['# Tides? Yes. A guide', ['Tides ? Yes . A guide']],
    ['', []],
  ])('%s', (text, expected) => expect(sentencesOf(text)).toEqual(expected));

  test('a huge paragraph is read in steps, and splits as a short one does', () => {
    const text = 'The night ferry left the old pier at nine. '.repeat(1000).trim();
    expect([...analyser.read([block(text)])].length).toBeGreaterThan(4);
    expect(sentencesOf(text)).toEqual(Array(1000).fill('The night ferry left the old pier at nine .'));
  });

  test('a sentence with no end is cut, and loses nothing', () => {
    const text = 'and the tide rose '.repeat(1500).trim();
    expect(Math.max(...read(text).sentences.map(({ tokens }) => tokens.length))).toBe(200);
    expect(sentencesOf(text).join(' ')).toBe(text);
  });

  test.each(['a', 'a.', '!,', "a's", '(', 'A/', '語'])('100,000 characters of %s are one token', (unit) => {
    const text = unit.repeat(100_000 / unit.length);
    expect(tokensOf(text).map((token) => token.text)).toEqual([text]);
  });
});

describe('tags and lemmas', () => {
  test('a sentence', () => {
    const tokens = tokensOf("She wrote two guides and isn't running them.");
    expect(tokens.map(({ lemma, tag }) => `${lemma}/${tag}`).join(' ')).toBe(
      'she/PRP write/VBD two/CD guide/NNS and/CC be/VBZ not/RB run/VBG them/PRP ./.',
    );
  });

  test.each(
    `hoping/VBG/hope hopping/VBG/hop singing/VBG/sing used/VBN/use tried/VBD/try dying/VBG/die added/VBD/add
    refactored/VBD/refactor containerizing/VBG/containerize re-ran/VBD/re-run caches/VBZ/cache fixes/VBZ/fix
    has/VBZ/have found/VBD/find found/VB/found running/NN/running libraries/NNS/library children/NNS/child
    leaves/NNS/leaf leaves/VBZ/leave apis/NNS/api data/NNS/data cookies/NNS/cookie bigger/JJR/big wo/MD/will
    kubernetes/NNP/kubernetes constructor/NNS/constructor needed/VBD/need agreed/VBD/agree
    reimagined/VBN/reimagine prototyping/VBG/prototype sued/VBD/sue string/VBG/string`.split(/\s+/),
  )('%s', (entry) => {
    const [word, tag, lemma] = entry.split('/');
    expect(lemmaOf(word, tag)).toBe(lemma);
  });
});

describe('what was read before', () => {
  const piece = fc.oneof(
    fc.constantFrom('Bob', "'s", "n't", 'dog', 'It is', 'dont', 'U.S.', '.', '"', '`', '?', '-', HOLE, '__proto__'),
    fc.constant(' '),
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.string({ maxLength: 6 }),
  );
  const text = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));

  test('changes nothing', () => {
    fc.assert(
      fc.property(fc.array(text, { minLength: 2, maxLength: 5 }), (texts) => {
        const readAll = (order: string[]) => {
          const fresh = createAnalyser(modelBytes);
          return order.map((source) => runToEnd(fresh.read([block(source)])));
        };
        expect(readAll(texts.toReversed()).reverse()).toEqual(readAll(texts));
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test('any text gives tokens that cover it, and a projective tree with one root', () => {
    fc.assert(
      fc.property(text, (source) => {
        const { sentences, blocks } = read(source);
        const all = sentences.flatMap(({ tokens }) => tokens);
        const covered = all.map(({ start, end }) => blocks[0].text.slice(start, end)).join('');
        if (!source.startsWith('# ')) expect(all.map((token) => token.text).join('')).toBe(covered);
        expect(covered).toBe(blocks[0].text.replace(/\s/g, ''));
        for (const { tokens } of sentences) {
          const { heads } = analyser.parse(tokens);
          expect(heads.filter((head) => head < 0)).toEqual([-1]);
          const arcs = heads.map((head, i) => [Math.min(head, i), Math.max(head, i)]);
          expect(arcs.filter(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d))).toEqual([]);
        }
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test('wink sees a handful of stand-ins for all new words, each as one token', () => {
    const words = Array.from({ length: 2000 }, (_, i) => [`zq${i}`, `Zq${i}'s`, `${i}.zq`, `#zq${i}.`][i % 4]);
    const standIns = [...words, 'dont', 'Cannot'].map((word) => standInFor(word, word.toLowerCase()));
    expect(new Set(standIns.map(({ normal }) => normal)).size).toBeLessThan(10);
    expect(readWithWink(standIns).coarseTags).toHaveLength(standIns.length);
  });

  test('an edit reads one paragraph again, and old paragraphs are forgotten', () => {
    const [first, second] = read('The tide rose.', 'The ferry left.').sentences;
    const edited = read('The tide rose.', 'The ferry left late.').sentences;
    expect(edited[0].tokens).toBe(first.tokens);
    expect(analyser.parse(edited[0].tokens)).toBe(analyser.parse(first.tokens));
    for (let i = 0; i < 30; i++) read('The tide rose.', `${i}${'x'.repeat(10_000)}`);
    const later = read('The tide rose.', 'The ferry left.').sentences;
    expect(later[0].tokens).toBe(first.tokens);
    expect(later[1].tokens).not.toBe(second.tokens);
  });
});

describe('isEnglish', () => {
  const english = 'The night ferry leaves the old pier at nine, and it reaches the island before the shops open.';
  const german = 'Die Nachtfähre legt um neun Uhr am alten Hafen ab und erreicht die Insel, bevor die Läden öffnen.';

  test.each([
    [english, true],
    ['Install kubectl, then run `helm upgrade` so that Grafana and systemd pick up the new config.', true],
    [german, false],
    ["Le ferry de nuit quitte le vieux port à neuf heures et arrive sur l'île avant les premiers clients.", false],
    ['De nachtboot vertrekt om negen uur van de oude pier en is op het eiland voor de winkels open zijn.', false],
    ['夜行フェリーは九時に古い桟橋を出て、店が開く前に島へ着きます。 npm install を実行します。', false],
    ['Ночной паром отходит от старого причала в девять часов.', false],
  ])('%s', (text, expected) => expect(isEnglish(read(text))).toBe(expected));

  test('a quoted foreign passage does not count', () => {
    const blocks = [block(english), block(`${german} ${german} ${german}`, 'quote')];
    expect(isEnglish(runToEnd(analyser.read(blocks)))).toBe(true);
    expect(isEnglish(read(english, `The sign said "${german} ${german} ${german}" and we left.`))).toBe(true);
  });
});
