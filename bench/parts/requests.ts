// Every feature over LSP, beside the peers on the same posts.
import { rouge1F } from '../../server/metrics/rouge';
import { figure, formatTable } from '../../server/training/evaluation/table';
import { SIZES, type Size } from '../articles';
import { inWorker, overStdio } from '../editor';
import { FEATURES, runFeature, type Feature, type Run, type Runs } from '../features';
import { median, quantile, rounded } from '../measure';
import { atLeast, atMost, type Part, type Setup } from '../part';
import { runNodePeer, runPythonPeer, type PeerRuns } from '../peers/peers';

/** What the slowest peer has time for, and so what all are compared on. */
const SHARED_POSTS = 60;
const SCORED_KEYWORDS = 5;

const timesOf = (runs: Run[]): number[] => runs.map(({ ms }) => ms);
const medianOf = (runs: Run[]): number => median(timesOf(runs));
const sharedMedian = ({ runs }: PeerRuns): number => medianOf(runs.slice(0, SHARED_POSTS));

async function runOurs({ dist, articles }: Setup, feature: Feature, posts?: number): Promise<Runs & PeerRuns> {
  const server = overStdio(dist);
  let megabytes = 0;
  const sampling: Feature = async (editor, sample) => {
    const run = await feature(editor, sample);
    if (sample === articles.post[SHARED_POSTS - 1]) megabytes = server.residentMegabytes();
    return run;
  };
  const runs = await runFeature(server, sampling, articles, posts);
  return { ...runs, runs: runs.post, megabytes };
}

function peerTable({ articles }: Setup, systems: [name: string, PeerRuns | undefined, scored: number][]): string {
  const rows = systems.flatMap(([name, system, scored]) => {
    if (!system) return [];
    const overlaps = system.runs
      .slice(0, SHARED_POSTS)
      .map(({ answer }, i) => rouge1F(answer.slice(0, scored).join(' '), articles.post[i].title));
    const rouge = scored > 0 ? overlaps.reduce((sum, overlap) => sum + overlap) / overlaps.length : undefined;
    return [[name, rounded(sharedMedian(system)), rounded(system.megabytes), figure(rouge)]];
  });
  return formatTable(['System', 'Median ms', 'Resident MB', 'ROUGE-1 F'], rows);
}

export const requests: Part = async (setup) => {
  const { articles, dist, peers } = setup;
  const { warmUp, post } = articles;
  const wink = runNodePeer('wink-nlp', warmUp, post);
  const suggest = await runOurs(setup, FEATURES.suggest);
  const winkAgain = runNodePeer('wink-nlp', warmUp, post);
  const afterEdit = await runOurs(setup, FEATURES.afterEdit, SHARED_POSTS);
  const keywords = await runOurs(setup, FEATURES.keywords, SHARED_POSTS);
  const [retext, yake, small, base] = [
    runNodePeer('retext-keywords', warmUp, post.slice(0, SHARED_POSTS)),
    ...['yake', 'flan-t5-small', 'flan-t5-base'].map((name) =>
      runPythonPeer(name, peers, warmUp.slice(0, 2), post.slice(0, SHARED_POSTS)),
    ),
  ];
  const features: Record<string, Runs> = {
    'Five headlines and ten keywords': suggest,
    'The same, in the web build': await runFeature(inWorker(dist), FEATURES.suggest, articles, SHARED_POSTS),
    'The same, after an edit to one paragraph': afterEdit,
    'Hover on the title': await runOurs(setup, FEATURES.hover, SHARED_POSTS),
    'Code actions on the title': await runOurs(setup, FEATURES.codeActions, SHARED_POSTS),
    'Completions in an empty title': await runOurs(setup, FEATURES.completions, SHARED_POSTS),
    'Keywords alone': keywords,
    'A description': await runOurs(setup, FEATURES.description, SHARED_POSTS),
    'Scoring a draft in the open picker': await runOurs(setup, FEATURES.draft, SHARED_POSTS),
  };

  const sizes = Object.keys(SIZES) as Size[];
  // Measured before and after ours, in case the machine's speed drifts.
  const tagging = medianOf([...wink.runs, ...winkAgain.runs]);
  const speedUp = (ours: PeerRuns, peer?: PeerRuns): number | undefined =>
    peer && sharedMedian(peer) / sharedMedian(ours);
  const fresh = 'Headlines and keywords for a new post';
  return {
    targets: [
      atMost(`${fresh}: median time, to wink-nlp's for tagging it`, 8, medianOf(suggest.post) / tagging),
      atMost('The same: the further aim', 5, medianOf(suggest.post) / tagging),
      atMost("The same: 99th percentile, to wink-nlp's median", 25, quantile(timesOf(suggest.post), 0.99) / tagging),
      atLeast("The same: speed, to flan-t5-small's five beams", 25, speedUp(suggest, small)),
      atLeast(
        'An essay after an edit: speed, to the first request',
        3,
        medianOf(suggest.essay) / medianOf(afterEdit.essay),
      ),
      atLeast('Keywords alone: speed, to retext-keywords', 2, speedUp(keywords, retext)),
      atLeast('Keywords alone: speed, to YAKE', 10, speedUp(keywords, yake)),
    ],
    tables: {
      features: formatTable(
        ['Median ms', ...sizes.map((size) => `${SIZES[size].words.toLocaleString('en')} words`)],
        Object.entries(features).map(([name, runs]) => [name, ...sizes.map((size) => rounded(medianOf(runs[size])))]),
      ),
      peers: peerTable(setup, [
        ['HEADS: headlines and keywords', suggest, 1],
        ['flan-t5-small', small, 1],
        ['flan-t5-base', base, 1],
        ['HEADS: keywords alone', keywords, SCORED_KEYWORDS],
        ['retext-keywords', retext, SCORED_KEYWORDS],
        ['YAKE', yake, SCORED_KEYWORDS],
        ['wink-nlp: tags alone', wink, 0],
      ]),
    },
  };
};
