import { GameError } from '../engine/errors.js';
import type { Scenario } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { canonicalJson } from '../engine/plain-data.js';
import type { Position } from '../engine/position.js';
import { AgentStream } from '../engine/random.js';
import { Simulator } from '../engine/simulator.js';
import { differenceOf, shown } from './difference.js';
import { PlainDataScan } from './non-plain-value.js';
import { ContractError, type Violation } from './violation.js';

const ROUNDS_PLAYED_ON = 8;
const FAULT = { kind: 'bad_imagine', member: 'imagine' } as const;

/** Holds an imagined state to all that its seat knows of the real one. `scenario` has a guarded game. */
export function checkImagined(
  scenario: Scenario,
  imagined: unknown,
  seat: number,
  match: Match,
): Violation | undefined {
  const fix = 'Return a whole state, as setup does, with a guess at each part that the view hides.';
  const found = new PlainDataScan().findNonPlain(imagined);
  if (typeof imagined !== 'object' || imagined === null)
    return { ...FAULT, cause: `imagine returned ${shown(imagined)}.`, fix };
  if (found) {
    const path = `state${found.path}`;
    return { ...FAULT, path, cause: `In an imagined state, ${path} is ${found.what}.`, fix };
  }
  const random = new AgentStream(match.seed, match.turns);
  const simulator = new Simulator(scenario, random);
  const guess: Position = { state: imagined, phase: match.phase, outcome: undefined };
  const known = (position: Position): object => ({
    view: simulator.view(position, seat),
    turn: simulator.turn(position),
    // Search knows an action by its value, so their order is free.
    actions: simulator
      .actions(position, seat)
      .map(canonicalJson)
      .sort()
      .map((text) => JSON.parse(text)),
    scores: simulator.scores(position),
    team: simulator.teams(position)?.[seat],
  });
  const real = known(match.position);
  try {
    const difference = differenceOf(real, known(guess));
    if (!difference) return void playOn(simulator, guess, random);
    const path = difference.path.slice(1);
    return {
      ...FAULT,
      path,
      cause: `For seat ${seat}, ${path} is ${difference.was} in the real state, but ${difference.is} in an imagined one.`,
      fix: path.startsWith('scores')
        ? 'Scores are public: count only what every view shows, and keep that in imagine.'
        : 'Keep all that the view shows, and guess only the rest. The view must show whatever decides the turn and the actions.',
    };
  } catch (error) {
    if (error instanceof GameError) return { ...FAULT, cause: `In an imagined state, ${error.message}`, fix };
    if (!(error instanceof ContractError)) throw error;
    return { ...FAULT, cause: `In an imagined state, ${error.violation.cause}`, fix, trace: error.violation.trace };
  }
}

/** A part that `imagine` left out often shows only when search plays on. */
function playOn(simulator: Simulator, position: Position, random: AgentStream): void {
  for (let round = 0; round < ROUNDS_PLAYED_ON && !position.outcome; round++) {
    const turn = simulator.turn(position);
    const offers = [turn].flat().map((seat) => simulator.actions(position, seat));
    if (!offers.every((actions) => actions?.length > 0)) return;
    const chosen = offers.map((actions) => random.pick(actions));
    if (typeof turn === 'number') simulator.step(position, turn, chosen[0]);
    else simulator.stepAtOnce(position, [...turn], chosen);
  }
}
