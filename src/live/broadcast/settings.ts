import { defaultOpponent, parseMatchup } from '../../agents/matchup.js';
import { InputError } from '../../engine/errors.js';
import type { Scenario } from '../../engine/game.js';
import { playerRange } from '../../input/game-members.js';
import type { ChatSource } from '../chat/source.js';
import type { LiveLearners } from '../live-learners.js';
import type { Mode } from './view.js';

const USUAL_WINDOW_SECONDS = 15;
export const WINDOW_SECONDS = { min: 0.1, max: 600 };
const LONGEST_DELAY_SECONDS = 900;
const USUAL_TIMEOUT_SECONDS = 30;

export interface ShowOptions {
  mode?: Mode;
  /** A fixed number of seats. Without it, there is one for everyone who joins, as far as the game allows. */
  players?: number;
  /** The bots, by seat. The last one named fills the seats that are left. */
  agents?: string;
  /** The seconds that an input window is open. */
  window?: number;
  /** The seconds by which viewers see the stream late. */
  delay?: number;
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
  /** How long after the overlay shows something the slowest chat's answer can arrive. */
  lagMs: number;
  /** Whether a chat refuses a message that is the same as its writer's last. */
  refusesRepeats: boolean;
}

export function showSettings(scenario: Scenario, options: ShowOptions, sources: readonly ChatSource[]): ShowSettings {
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
  const lagMs = lagOf(options.delay, sources);
  const refusesRepeats = sources.some((source) => source.refusesRepeats);
  return { scenario, mostSeats, mode, bots: agents, windowMs: seconds * 1000, timeoutSeconds, lagMs, refusesRepeats };
}

function lagOf(delay: number | undefined, sources: readonly ChatSource[]): number {
  if (delay !== undefined && !(delay >= 0 && delay <= LONGEST_DELAY_SECONDS))
    throw new InputError(`--delay must be a number of seconds from 0 to ${LONGEST_DELAY_SECONDS}.`);
  const delayMs = delay === undefined ? undefined : delay * 1000;
  return Math.max(delayMs ?? 0, ...sources.map(({ lagMs, pollMs = 0 }) => (delayMs ?? lagMs) + pollMs));
}
