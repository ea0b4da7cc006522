import { defaultOpponent, parseMatchup } from '../../agents/matchup.js';
import { InputError } from '../../engine/errors.js';
import type { Scenario } from '../../engine/game.js';
import { playerRange } from '../../input/game-members.js';
import type { LiveLearners } from '../live-learners.js';
import type { Mode } from './view.js';

const USUAL_WINDOW_SECONDS = 15;
export const WINDOW_SECONDS = { min: 0.1, max: 600 };
const USUAL_TIMEOUT_SECONDS = 30;

export interface ShowOptions {
  mode?: Mode;
  /** A fixed number of seats. Without it, there is one for everyone who joins, as far as the game allows. */
  players?: number;
  /** The bots, by seat. The last one named fills the seats that are left. */
  agents?: string;
  /** The seconds that an input window is open. */
  window?: number;
  /** The seconds that the game and its bots may take over one round. */
  timeout?: number;
}

export interface ShowSettings {
  /** With the least number of seats. */
  scenario: Scenario;
  mostSeats: number;
  mode: Mode;
  /** One for each of the most seats. */
  bots: readonly string[];
  /** For bots that are learners. */
  learners?: LiveLearners;
  windowMs: number;
  timeoutSeconds: number;
  /** How far behind the slowest chat's viewers are. */
  lagMs: number;
}

export function showSettings(scenario: Scenario, options: ShowOptions, lagMs: number): ShowSettings {
  const { game } = scenario;
  const { max } = playerRange(game);
  // A duel has no room for an audience, and a seat's secret choices cannot be kept on a public screen.
  const mode = options.mode ?? (max > 2 && !game.view ? 'seats' : 'vote');
  const mostSeats = mode === 'seats' && options.players === undefined ? max : scenario.players;
  const { agents } = parseMatchup(
    { ...scenario, players: mostSeats },
    options.agents ?? defaultOpponent(scenario, false),
  );
  const seconds = options.window ?? USUAL_WINDOW_SECONDS;
  if (!(seconds >= WINDOW_SECONDS.min && seconds <= WINDOW_SECONDS.max)) {
    throw new InputError(`--window must be a number of seconds from ${WINDOW_SECONDS.min} to ${WINDOW_SECONDS.max}.`);
  }
  const timeoutSeconds = options.timeout ?? USUAL_TIMEOUT_SECONDS;
  return { scenario, mostSeats, mode, bots: agents, windowMs: seconds * 1000, timeoutSeconds, lagMs };
}
