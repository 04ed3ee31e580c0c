import fc from 'fast-check';
import { expect, test } from 'vitest';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { readWithWink, standInFor } from '../../server/language/wink';
import { hashText } from '../../server/model/hash';

const WORDS =
  `the a to of that it we is has can will not run runs running left colour quickly new ferry thing Smith U.S.
  mr. etc. 10 % . . . ! ? ... , : ( ) “ ”`.split(/\s+/);

test("wink's automata, run on stand-ins, find what its public interface finds", () => {
  const nlp = winkNLP(model, ['sbd', 'pos']);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 30, size: 'max' }), (words) => {
      const document = nlp.readDoc(words.join(' '));
      const { coarseTags, sentenceEnds } = readWithWink(words.map((word) => standInFor(word, word)));
      const inside = (ends) => ends.filter((end) => end < words.length);
      const spans = document.sentences().out(nlp.its.span);
      expect(coarseTags).toEqual(document.tokens().out(nlp.its.pos).map(hashText));
      expect(inside(sentenceEnds)).toEqual(inside(spans.map(([, last]) => last + 1)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
