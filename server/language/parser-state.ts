import { TAGS } from './tags';

const KINDS = [
  /^(?:NN|PRP$|EX|CD)/,
  /^(?:VB|MD)/,
  /^(?:DT|PRP\$|POS)/,
  /^IN/,
  /^TO/,
  /^W/,
  /^CC/,
  /^,/,
  /^JJ/,
  /^(?::|\.)/,
  /RB-$/,
  /^(?:``|'')/,
];
const TAG_BITS = TAGS.map((tag) => 1 << (KINDS.findIndex((kind) => kind.test(tag)) + 1));

export const SHIFT = 0;
/** The top of the stack takes the item below it as a dependent. */
export const LEFT = 1;
/** The top of the stack becomes a dependent of the item below it. */
export const RIGHT = 2;

/** A state of the arc-standard system (Nivre 2004). It describes the subtree on top of its stack; 0 is "none". */
export class State {
  head = 0;
  /** The subtree's first token. */
  first = 0;
  /** The first token that has not been shifted. */
  next = 1;
  /** The outermost dependents, and their inner neighbours. */
  left = 0;
  innerLeft = 0;
  right = 0;
  innerRight = 0;
  /** The outermost right dependent of `right`: the object of a preposition, say. */
  rightOfRight = 0;
  /** The kinds of dependent on each side, as sets of `TAG_BITS`. */
  leftTags = 0;
  rightTags = 0;
  /** The state whose top is the next item down. */
  below: State = this;
  previous: State = this;
  action = SHIFT;
  score = 0;
  /** The score after each action, once the state has been expanded. */
  readonly outcomes = [-Infinity, -Infinity, -Infinity];

  allows(action: number, length: number): boolean {
    if (action === SHIFT) return this.next <= length;
    // Left dependents come first, so that a tree has one derivation.
    return this.below.head > 0 && (action === RIGHT || this.right === 0);
  }

  after(action: number, score: number, tags: readonly number[]): State {
    const state = new State();
    state.previous = this;
    state.action = action;
    state.score = score;
    if (action === SHIFT) {
      state.head = state.first = this.next;
      state.next = this.next + 1;
      state.below = this;
      return state;
    }
    const { below } = this;
    state.first = below.first;
    state.next = this.next;
    state.below = below.below;
    if (action === LEFT) {
      state.head = this.head;
      state.left = below.head;
      state.innerLeft = this.left;
      state.leftTags = this.leftTags | TAG_BITS[tags[below.head]];
    } else {
      state.head = below.head;
      state.left = below.left;
      state.innerLeft = below.innerLeft;
      state.leftTags = below.leftTags;
      state.right = this.head;
      state.innerRight = below.right;
      state.rightOfRight = this.right;
      state.rightTags = below.rightTags | TAG_BITS[tags[this.head]];
    }
    return state;
  }
}
