// Runs wink's state machines from a dense table. Its own runner looks in three sparse objects for every token.

/** As wink exports it. States and symbols are numbers. */
type Machine = [
  version: number,
  lastState: number,
  transitions: Record<string, Record<string, number>>,
  names: Record<string, string>,
  marks: Record<string, [skippedFirst: number, skippedLast: number]>,
];

const START = 0;
/** Leads to the pattern that has matched so far, in case no longer one does. */
const OTHERWISE = 2_070_003;
/** A pattern of this name only keeps others from matching. */
const EXCEPTION = 0;

export interface Match {
  /** The index of the symbol that the pattern is about. */
  at: number;
  /** The pattern's name, if that is a number. */
  value: number;
}

export class Automaton {
  /** A symbol that no pattern has gets column 0, which leads back to the start. */
  private readonly columns = new Map<number, number>();
  private readonly width: number;
  private readonly transitions: Uint16Array;
  private readonly fallbacks: Uint16Array;
  private readonly patterns: ({ offset: number; value: number } | undefined)[];

  constructor(json: string) {
    const [, lastState, transitions, names, marks] = JSON.parse(json) as Machine;
    const symbols = new Set(Object.values(transitions).flatMap(Object.keys));
    for (const symbol of symbols) this.columns.set(Number(symbol), this.columns.size + 1);
    this.width = symbols.size + 1;
    this.transitions = new Uint16Array((lastState + 1) * this.width);
    for (const [state, targets] of Object.entries(transitions)) {
      for (const [symbol, target] of Object.entries(targets)) {
        this.transitions[Number(state) * this.width + this.columns.get(Number(symbol))!] = target;
      }
    }
    this.patterns = Array.from({ length: lastState + 1 }, (_, state) =>
      names[state] === undefined ? undefined : { offset: marks[state]?.[0] ?? 0, value: Number(names[state]) },
    );
    this.fallbacks = Uint16Array.from(this.patterns, (_, state) => transitions[state]?.[OTHERWISE] ?? START);
  }

  /** The longest matches from left to right, which do not overlap. */
  find(symbols: readonly number[]): Match[] {
    const { columns, width, transitions, fallbacks, patterns } = this;
    const matches: Match[] = [];
    for (let first = 0; first < symbols.length; first++) {
      let found = START;
      let last = first;
      for (let at = first, state = START; at < symbols.length; at++) {
        state = transitions[state * width + (columns.get(symbols[at]) ?? 0)];
        if (state === START) break;
        const matched = patterns[state] ? state : fallbacks[state];
        if (matched !== START) {
          found = matched;
          last = at;
        }
        if (matched === state) break;
      }
      const pattern = patterns[found];
      if (pattern && pattern.value !== EXCEPTION) matches.push({ at: first + pattern.offset, value: pattern.value });
      first = last;
    }
    return matches;
  }
}
