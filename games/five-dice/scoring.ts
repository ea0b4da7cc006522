// Where the dice may be scored, and for how much.
import { type Box, DICE, FACES, type Rules } from './rules.js';
import type { State } from './state.js';

export function countOf(dice: number[], face: number): number {
  return dice.filter((die) => die === face).length;
}

/** The longest run of faces in a row, such as 2, 3, 4. */
export function longestRun(dice: number[]): number[] {
  let longest: number[] = [];
  let run: number[] = [];
  for (const face of FACES) {
    run = dice.includes(face) ? [...run, face] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

function fits({ pattern, size }: Box, dice: number[]): boolean {
  const counts = FACES.map((face) => countOf(dice, face));
  if (pattern === 'alike') return Math.max(...counts) >= (size ?? 0);
  if (pattern === 'run') return longestRun(dice).length >= (size ?? 0);
  if (pattern === 'full_house') return counts.includes(3) && counts.includes(2);
  if (pattern === 'face') return dice.includes(size ?? 0);
  return true;
}

/** The points in the box for five alike, or null while it is open. */
export function fiveAlikePoints({ boxes }: State, rules: Rules): number | null {
  const box = rules.boxes.find(({ pattern, size }) => pattern === 'alike' && size === DICE);
  return box ? boxes[box.id] : null;
}

/** Five alike are a joker once their own box is filled, even with 0. */
export function isJoker(state: State, rules: Rules): boolean {
  return countOf(state.dice, state.dice[0]) === DICE && fiveAlikePoints(state, rules) !== null;
}

/** A joker must go in the upper box of its face; if that is filled, in a lower box; if those are filled, anywhere. */
export function allowedBoxes(state: State, rules: Rules): Box[] {
  const open = rules.boxes.filter(({ id }) => state.boxes[id] === null);
  if (!isJoker(state, rules)) return open;
  const own = open.filter(({ pattern, size }) => pattern === 'face' && size === state.dice[0]);
  const lower = open.filter(({ section }) => section === 'lower');
  return [own, lower].find((boxes) => boxes.length > 0) ?? open;
}

export function pointsIn(box: Box, state: State, rules: Rules): number {
  if (!fits(box, state.dice) && !(box.section === 'lower' && isJoker(state, rules))) return 0;
  const counted = box.pattern === 'face' ? state.dice.filter((die) => die === box.size) : state.dice;
  return box.points ?? counted.reduce((sum, die) => sum + die, 0);
}
