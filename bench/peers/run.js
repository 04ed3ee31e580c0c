// Usage: node bench/peers/run.js wink-nlp|retext-keywords
// The JavaScript peers, with the input and output of run.py. It needs no loader, which would add to their start-up.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const KEYWORDS = 10;

const PEERS = {
  'wink-nlp'() {
    const require = createRequire(import.meta.url);
    const nlp = require('wink-nlp')(require('wink-eng-lite-web-model'), ['sbd', 'pos']);
    return (text) => void nlp.readDoc(text).tokens().out(nlp.its.pos);
  },
  async 'retext-keywords'() {
    const [{ retext }, pos, keywords, { toString }] = await Promise.all([
      import('retext'),
      import('retext-pos'),
      import('retext-keywords'),
      import('nlcst-to-string'),
    ]);
    const processor = retext().use(pos.default).use(keywords.default, { maximum: KEYWORDS });
    return (text) => ({
      keywords: processor.processSync(text).data.keyphrases.map(({ matches }) => toString(matches[0].nodes)),
    });
  },
};

const run = await PEERS[process.argv[2]]();
for await (const line of createInterface({ input: process.stdin })) {
  const { id, text } = JSON.parse(line);
  const start = performance.now();
  const result = run(text);
  console.log(JSON.stringify({ id, ...result, ms: performance.now() - start }));
}
console.error(JSON.stringify({ peakMegabytes: process.resourceUsage().maxRSS * 1.024e-3 }));
