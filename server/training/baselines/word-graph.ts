import type { Article, Token } from '../../language/article';
import { isStopWord, isWord } from '../../language/words';

export interface GraphNode {
  /** Undefined for the start and the end. */
  token?: Token;
  /** Where it stands in each sentence that passes through it. */
  positions: Map<number, number>;
  next: Set<GraphNode>;
  /** The words seen just before and after it. */
  context: Set<string>;
}

export interface WordGraph {
  start: GraphNode;
  end: GraphNode;
}

const createNode = (token?: Token): GraphNode => ({ token, positions: new Map(), next: new Set(), context: new Set() });
const keyOf = (token: Token): string => `${token.lower} ${token.tag}`;

/** Merges an article's sentences at their shared words (Filippova 2010, section 2). */
export function buildWordGraph(article: Article): WordGraph {
  const graph = { start: createNode(), end: createNode() };
  const nodesByKey = new Map<string, GraphNode[]>();

  for (const { tokens, index: sentence } of article.sentences) {
    const words = tokens.filter(isWord);
    if (words.length === 0) continue;
    const contextOf = (i: number): string[] => [`<${words[i - 1]?.lower}`, `>${words[i + 1]?.lower}`];

    // A node takes one word of a sentence at most. A stop word merges only where a neighbour is shared too.
    const place = (i: number): GraphNode => {
      const nodes = nodesByKey.get(keyOf(words[i])) ?? [];
      const overlap = (node: GraphNode): number => contextOf(i).filter((word) => node.context.has(word)).length;
      const [node = createNode(words[i])] = nodes
        .filter((node) => !node.positions.has(sentence) && (!isStopWord(words[i].lower) || overlap(node) > 0))
        .sort((a, b) => overlap(b) - overlap(a) || b.positions.size - a.positions.size);
      if (node.positions.size === 0) nodesByKey.set(keyOf(words[i]), [...nodes, node]);
      for (const word of contextOf(i)) node.context.add(word);
      node.positions.set(sentence, i);
      return node;
    };

    graph.start.positions.set(sentence, -1);
    graph.end.positions.set(sentence, words.length);
    const path = [graph.start, ...words.map((_, i) => place(i)), graph.end];
    for (let i = 1; i < path.length; i++) path[i - 1].next.add(path[i]);
  }
  return graph;
}

/** Filippova's equations 2 to 4: lighter between frequent words that often stand close together. */
export function edgeWeight(from: GraphNode, to: GraphNode): number {
  let closeness = 0;
  for (const [sentence, position] of from.positions) {
    const distance = (to.positions.get(sentence) ?? position) - position;
    if (distance > 0) closeness += 1 / distance;
  }
  return (from.positions.size + to.positions.size) / closeness / (from.positions.size * to.positions.size);
}
