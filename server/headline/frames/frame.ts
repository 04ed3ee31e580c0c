import type { Shape } from '../../analysis';
import type { Token } from '../../language/article';
import { HOLE } from '../../markdown/prose';
import type { Source } from '../reading/reading';
import type { Constraints } from './grammar';
import { resolvePointers } from './pointers';

/** Each way of wording a path, and the shape that a writer knows it by. */
export const FORM_SHAPES = {
  heading: 'phrase',
  phrase: 'phrase',
  'bare-phrase': 'phrase',
  'wh-clause': 'phrase',
  reflection: 'phrase',
  explainer: 'phrase',
  recap: 'phrase',
  using: 'gerund',
  'getting-started': 'gerund',
  gerund: 'gerund',
  imperative: 'imperative',
  'how-to': 'how-to',
  announcing: 'announcement',
  introducing: 'announcement',
  released: 'announcement',
  'whats-new': 'announcement',
  clause: 'statement',
  headlinese: 'statement',
  question: 'question',
  list: 'list',
  definition: 'topic',
  why: 'phrase',
  how: 'phrase',
} as const satisfies Record<string, Shape>;
export type Form = keyof typeof FORM_SHAPES;

/** What stands for a token, by its index: another form of it, several words, or none. */
export type Rewrites = ReadonlyMap<number, readonly Token[]>;

export interface Wording {
  form: Form;
  before?: readonly Token[];
  after?: readonly Token[];
  rewrites?: Rewrites;
}

/** A subtree to draw headlines from, the limits on trimming it, and the ways to word what is left. */
export interface Frame extends Constraints {
  kind: 'noun' | 'verb' | 'clause' | 'whole';
  source: Source;
  /** Every headline of the frame holds this token. */
  top: number;
  wordings: Wording[];
  /** Those that all of its wordings share. */
  rewrites: Map<number, readonly Token[]>;
}

export function openFrame(kind: Frame['kind'], source: Source, top: number, grammar: Constraints): Frame {
  const frame: Frame = {
    kind,
    source,
    top,
    needed: grammar.needed.slice(),
    barred: grammar.barred.slice(),
    glued: grammar.glued,
    wordings: [],
    rewrites: new Map(),
  };
  // What bars a phrase inside its sentence, such as the comma before it, does not bar it alone.
  frame.barred[top] = 0;
  resolvePointers(frame);
  // Words on either side of a formula or a URL do not belong next to each other.
  source.syntax.tokens.forEach(({ text }, at) => {
    if (text.includes(HOLE)) frame.barred.fill(1, at < top ? 0 : at, at < top ? at + 1 : undefined);
  });
  return frame;
}

/** Keeps the subtree of `token` out of the frame's headlines, without ruling out its head. */
export function omit(frame: Frame, token: number): void {
  frame.barred[token] = 1;
  frame.needed[token] = 0;
}
