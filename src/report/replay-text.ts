import { counted } from '../analysis/figures.js';
import type { Game, GameEvent, Scenario } from '../engine/game.js';
import { actionTextIn, eventTexts, gameTurnsIn, seatNames, valueText } from '../engine/wording.js';
import { finishText } from '../replay/finish.js';
import { Playback } from '../replay/playback.js';
import { type Replay, scenarioOfReplay } from '../replay/replay.js';
import { printable } from './printable.js';

/** Tells a game as it was recorded, a line for each turn and event. It ends without a line break. */
export function tellReplay(game: Game, replay: Replay): string {
  const scenario = scenarioOfReplay(game, replay);
  const { turns, agents } = replay;
  const names = seatNames(scenario);
  const { actions, gameTurns, total } = playAgain(scenario, replay);
  const width = String(turns.length).length;
  const tellEvents = (events: readonly GameEvent[]): string[] =>
    eventTexts(scenario, events, names).map((text) => ' '.repeat(width + 4) + text);
  const sharesRounds = turns.some((turn, at) => turn.round === turns[at - 1]?.round);
  const seating = names.map((name, seat) => (agents[seat] ? `${name} (${agents[seat]})` : name));

  const lines = [`${replay.game}, game seed ${replay.seed}: ${seating.join(', ')}`, ''];
  const setup = tellEvents(replay.setup_events);
  if (setup.length > 0) lines.push('Setup', ...setup);
  for (const [at, { round, seat, action, events, timed_out }] of turns.entries()) {
    const gameTurn = gameTurns[at];
    if (gameTurn !== undefined && gameTurn !== gameTurns[at - 1]) lines.push(`Turn ${gameTurn}`);
    if (sharesRounds && round !== turns[at - 1]?.round) lines.push(`Round ${round}`);
    const choice = `${names[seat]}: ${actions[at] ?? valueText(action)}${timed_out ? ' (out of time)' : ''}`;
    lines.push(`${String(at + 1).padStart(width)}. ${choice}`, ...tellEvents(events));
  }
  const length =
    total === undefined
      ? counted(turns.length, 'turn')
      : `${counted(total, 'turn')} and ${counted(turns.length, 'decision')}`;
  lines.push('', `After ${length}: ${finishText(replay, game.seatNames)}.`);
  return lines.map(printable).join('\n');
}

/** What only the game can say of each decision, for as long as it still plays as recorded. */
interface ReplayedTurns {
  actions: string[];
  gameTurns: (number | undefined)[];
  /** The game's own count of turns at the end. */
  total?: number;
}

function playAgain(scenario: Scenario, replay: Replay): ReplayedTurns {
  const replayed: ReplayedTurns = { actions: [], gameTurns: [] };
  if (!scenario.game.actionText && !scenario.game.gameTurns) return replayed;
  const playback = new Playback(scenario, replay);
  const { match } = playback;
  for (;;) {
    const gameTurn = gameTurnsIn(match);
    const round = playback.nextTurns.map(({ seat, action }) => actionTextIn(match, action, seat));
    if (!playback.step()) return { ...replayed, total: playback.mismatch ? undefined : gameTurn };
    replayed.actions.push(...round);
    replayed.gameTurns.push(...round.map(() => gameTurn));
  }
}
