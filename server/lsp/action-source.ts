import type { Analysis } from '../analysis';
import type { Change } from './protocol';
import type { Slot } from './slots';
import type { Post } from './workspace';

export interface Offer {
  title: string;
  change: Change;
}

/** One kind of code action. An offer that would change nothing is left out. */
export interface ActionSource {
  kind: string;
  /** `title`: not for sections or selections. `asked`: the same, and never under the light bulb. */
  when: 'always' | 'title' | 'asked';
  offer(post: Post, slot: Slot, analysis: Analysis): Offer[];
}
