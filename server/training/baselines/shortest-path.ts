import type { Article, Token } from '../../language/article';
import { buildWordGraph, edgeWeight, type GraphNode } from './word-graph';

/** Of each length, through each node. One would do if a path could visit a node twice. */
const PATHS_KEPT = 4;
const MAX_WORDS = 60;

interface GraphPath {
  nodes: GraphNode[];
  weight: number;
}

/** The word-graph baseline: the lightest path of at least `minWords` words, or failing that the longest. */
export function shortestPath(article: Article, minWords: number): Token[] {
  const { start, end } = buildWordGraph(article);
  const edges = new Map<GraphNode, [GraphNode, number][]>();
  let best: GraphPath = { nodes: [], weight: Infinity };
  let paths = new Map<GraphNode, GraphPath[]>([[start, [{ nodes: [], weight: 0 }]]]);

  for (let length = 0; length <= MAX_WORDS && paths.size > 0; length++) {
    const longer = new Map<GraphNode, GraphPath[]>();
    for (const [from, arrivals] of paths) {
      if (!edges.has(from))
        edges.set(
          from,
          [...from.next].map((to) => [to, edgeWeight(from, to)]),
        );
      for (const { nodes, weight: before } of arrivals.sort((a, b) => a.weight - b.weight).slice(0, PATHS_KEPT)) {
        for (const [to, step] of edges.get(from)!) {
          const weight = before + step;
          if (nodes.includes(to) || (best.nodes.length >= minWords && weight >= best.weight)) continue;
          if (to !== end) longer.set(to, [...(longer.get(to) ?? []), { nodes: [...nodes, to], weight }]);
          else if (length > best.nodes.length || weight < best.weight) best = { nodes, weight };
        }
      }
    }
    paths = longer;
  }
  return best.nodes.map((node) => node.token!);
}
