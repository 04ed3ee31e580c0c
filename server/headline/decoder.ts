// Exact decoding for Colmenares et al. (2015), section 5. A state is the paper's: a length, the last token, and the
// tag before it. Algorithm 1 tries every state of token j for every later token i. The tag trigram sees i only through
// its tag, so here the best way out of j is found once for each next tag, and is shared by all tokens with that tag.
import type { Lattice, Path } from './lattice';

const NONE = -1;

// Work space, kept between calls and only ever grown. A "cell" is a token and a length; it owns a run of states.
let stateScore = new Float64Array(0);
let stateTagBefore = new Uint8Array(0);
let stateToken = new Int32Array(0);
let stateParent = new Int32Array(0);
let cellStart = new Int32Array(0);
let longest = new Int32Array(0);
let exitScore = new Float64Array(0);
let exitState = new Int32Array(0);
let exitReady = new Float64Array(0);
let slotScore = new Float64Array(0);
let slotState = new Int32Array(0);
let slotTag = new Uint8Array(0);
let slotOwner = new Float64Array(0);
let slotOfTag = new Uint8Array(0);
let finalScore = new Float64Array(0);
let finalState = new Int32Array(0);
let stamp = 0;
let room = { size: 0, tagCount: 0, maxLength: 0 };

function reserve(lattice: Lattice): void {
  if (lattice.size <= room.size && lattice.tagCount <= room.tagCount && lattice.position.length <= room.maxLength)
    return;
  const size = Math.max(lattice.size, room.size);
  const tagCount = Math.max(lattice.tagCount, room.tagCount);
  const maxLength = Math.max(lattice.position.length, room.maxLength);
  room = { size, tagCount, maxLength };
  const states = size * tagCount * maxLength;
  stateScore = new Float64Array(states);
  stateTagBefore = new Uint8Array(states);
  stateToken = new Int32Array(states);
  stateParent = new Int32Array(states);
  cellStart = new Int32Array(size * (maxLength + 1));
  longest = new Int32Array(size);
  exitScore = new Float64Array(states);
  exitState = new Int32Array(states);
  exitReady = new Float64Array(size * tagCount);
  slotScore = new Float64Array(tagCount * maxLength);
  slotState = new Int32Array(tagCount * maxLength);
  slotTag = new Uint8Array(tagCount);
  slotOwner = new Float64Array(tagCount);
  slotOfTag = new Uint8Array(tagCount);
  finalScore = new Float64Array(maxLength);
  finalState = new Int32Array(maxLength);
}

/** The best path of each feasible length, shortest first. */
export function decode(lattice: Lattice): Path[] {
  const { size, tags, tagCount, start, step, end, trigram, position } = lattice;
  const maxLength = position.length;
  if (maxLength === 0) return [];
  reserve(lattice);
  const call = ++stamp;
  const opening = tagCount - 1;
  finalScore.fill(-Infinity);
  let states = 0;
  for (let i = 0; i < size; i++) {
    const tag = tags[i];
    const visit = ++stamp;
    let slots = 0;
    let reach = 0;
    for (let j = i - 1; j >= 0; j--) {
      const stepScore = step[i * size + j];
      if (stepScore === -Infinity) continue;
      const lengths = Math.min(longest[j], maxLength - 1);
      if (lengths === 0) continue;
      const before = tags[j];
      const exit = (tag * size + j) * maxLength;
      if (exitReady[tag * size + j] !== call) {
        exitReady[tag * size + j] = call;
        for (let l = 0; l < lengths; l++) {
          let best = -Infinity;
          const cell = j * (maxLength + 1) + l;
          for (let s = cellStart[cell]; s < cellStart[cell + 1]; s++) {
            const score = stateScore[s] + trigram[(stateTagBefore[s] * tagCount + before) * tagCount + tag];
            if (score > best) {
              best = score;
              exitState[exit + l] = s;
            }
          }
          exitScore[exit + l] = best;
        }
      }
      if (slotOwner[before] !== visit) {
        slotOwner[before] = visit;
        slotOfTag[before] = slots;
        slotTag[slots] = before;
        for (let l = 0; l < maxLength; l++) slotScore[slots * maxLength + l] = -Infinity;
        slots++;
      }
      const slot = slotOfTag[before] * maxLength;
      if (lengths > reach) reach = lengths;
      for (let l = 0; l < lengths; l++) {
        const score = exitScore[exit + l] + stepScore;
        if (score > slotScore[slot + l]) {
          slotScore[slot + l] = score;
          slotState[slot + l] = exitState[exit + l];
        }
      }
    }
    longest[i] = 0;
    for (let l = 0; l <= reach; l++) {
      cellStart[i * (maxLength + 1) + l] = states;
      for (let k = 0; k < (l === 0 ? 1 : slots); k++) {
        const score =
          position[l] +
          (l === 0
            ? start[i] + trigram[(opening * tagCount + opening) * tagCount + tag]
            : slotScore[k * maxLength + l - 1]);
        if (score === -Infinity) continue;
        stateScore[states] = score;
        stateToken[states] = i;
        stateTagBefore[states] = l === 0 ? opening : slotTag[k];
        stateParent[states] = l === 0 ? NONE : slotState[k * maxLength + l - 1];
        if (score + end[i] > finalScore[l]) {
          finalScore[l] = score + end[i];
          finalState[l] = states;
        }
        states++;
        longest[i] = l + 1;
      }
    }
    cellStart[i * (maxLength + 1) + reach + 1] = states;
  }
  const paths: Path[] = [];
  for (let l = 0; l < maxLength; l++) {
    if (finalScore[l] === -Infinity) continue;
    const tokens = new Array<number>(l + 1);
    for (let s = finalState[l], k = l; s !== NONE; s = stateParent[s]) tokens[k--] = stateToken[s];
    paths.push({ tokens, score: finalScore[l] });
  }
  return paths;
}
