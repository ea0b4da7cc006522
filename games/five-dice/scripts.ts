// A yardstick that plays by rules of thumb, and works out no odds.
import type { ScriptContext } from 'playproof';
import { FACES, type Rules } from './rules.js';
import { countOf, longestRun, pointsIn } from './scoring.js';
import type { Action, State } from './state.js';

/** Roughly what a lower box would score later, if it were left open now. */
const USUAL_POINTS = 15;

export function sensible(state: State, actions: readonly Action[], { rules }: ScriptContext<Rules>): Action {
  const kept = diceToKeep(state, rules).join();
  const keep = actions.find((action) => action.type === 'keep' && action.dice.join() === kept);
  if (keep) return keep;

  const gain = (action: Action): number => {
    const box = rules.boxes.find(({ id }) => action.type === 'score' && action.box === id);
    if (!box) return Number.NEGATIVE_INFINITY;
    // Three of each face is just enough for the upper bonus.
    return pointsIn(box, state, rules) - (box.pattern === 'face' ? 3 * (box.size ?? 0) : USUAL_POINTS);
  };
  return actions.reduce((best, action) => (gain(action) > gain(best) ? action : best));
}

function diceToKeep({ dice, boxes }: State, rules: Rules): number[] {
  const open = rules.boxes.filter(({ id }) => boxes[id] === null);
  const run = longestRun(dice);
  if (run.length >= 4 && open.some(({ pattern }) => pattern === 'run')) return run;

  // Otherwise collect one face: the most common, with a liking for high faces and for those whose box is open.
  const hasBox = (face: number): boolean => open.some(({ pattern, size }) => pattern === 'face' && size === face);
  const appeal = (face: number): number => countOf(dice, face) + (hasBox(face) ? 1.5 : 0) + face / 10;
  const [face] = FACES.toSorted((a, b) => appeal(b) - appeal(a));
  return dice.filter((die) => die === face);
}
