import { counted } from '../analysis/figures.js';
import type { Game, GameEvent, Scenario } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { actionTextIn, eventTexts, gameTurnsIn, seatNames, valueText } from '../engine/wording.js';
import { finishText, scoresText } from '../replay/finish.js';
import { Playback } from '../replay/playback.js';
import { type Replay, scenarioOfReplay } from '../replay/replay.js';
import { printable } from './printable.js';

/** Tells a game as it was recorded, a line for each turn, event and change of the scores. It ends without a line break. */
export function tellReplay(game: Game, replay: Replay): string {
  const scenario = scenarioOfReplay(game, replay);
  const { turns, agents } = replay;
  const names = seatNames(scenario);
  const { actions, gameTurns, total, scores } = playAgain(scenario, replay);
  const width = String(turns.length).length;
  const indent = ' '.repeat(width + 4);
  const tellEvents = (events: readonly GameEvent[]): string[] =>
    eventTexts(scenario, events, names).map((text) => indent + text);
  const sharesRounds = turns.some((turn, at) => turn.round === turns[at - 1]?.round);
  const seating = names.map((name, seat) => (agents[seat] ? `${name} (${agents[seat]})` : name));

  const lines = [`${replay.game}, game seed ${replay.seed}: ${seating.join(', ')}`, ''];
  const setup = tellEvents(replay.setup_events);
  if (setup.length > 0) lines.push('Setup', ...setup);
  let lastScores = scores.get(0);
  for (const [at, { round, seat, action, events, timed_out }] of turns.entries()) {
    const gameTurn = gameTurns[at];
    if (gameTurn !== undefined && gameTurn !== gameTurns[at - 1]) lines.push(`Turn ${gameTurn}`);
    if (sharesRounds && round !== turns[at - 1]?.round) lines.push(`Round ${round}`);
    const choice = `${names[seat]}: ${actions[at] ?? valueText(action)}${timed_out ? ' (out of time)' : ''}`;
    lines.push(`${String(at + 1).padStart(width)}. ${choice}`, ...tellEvents(events));
    const now = scores.get(at + 1) ?? lastScores;
    if (now && now !== lastScores) lines.push(`${indent}(${now})`);
    lastScores = now;
  }
  const length =
    total === undefined
      ? counted(turns.length, 'turn')
      : `${counted(total, 'turn')} and ${counted(turns.length, 'decision')}`;
  const finalScores = !replay.outcome?.scores && scores.get(turns.length);
  lines.push('', `After ${length}: ${finishText(replay, game.seatNames)}${finalScores ? `, and ${finalScores}` : ''}.`);
  return lines.map(printable).join('\n');
}

/** What only the game can say of each decision, for as long as it still plays as recorded. */
interface ReplayedTurns {
  actions: string[];
  gameTurns: (number | undefined)[];
  /** The game's own count of turns at the end. */
  total?: number;
  /** In words, by the number of decisions so far. Only the start and the ends of rounds have them. */
  scores: Map<number, string>;
}

function playAgain(scenario: Scenario, replay: Replay): ReplayedTurns {
  const replayed: ReplayedTurns = { actions: [], gameTurns: [], scores: new Map() };
  const { game } = scenario;
  if (!game.actionText && !game.gameTurns && !game.scores) return replayed;
  const playback = new Playback(scenario, replay);
  const { match } = playback;
  for (;;) {
    const scores = game.scores && !playback.mismatch && match.ending !== 'error' && scoresIn(match);
    if (scores) replayed.scores.set(replayed.actions.length, scores);
    const gameTurn = gameTurnsIn(match);
    const round = playback.nextTurns.map(({ seat, action }) => actionTextIn(match, action, seat));
    if (!playback.step()) return { ...replayed, total: playback.mismatch ? undefined : gameTurn };
    replayed.actions.push(...round);
    replayed.gameTurns.push(...round.map(() => gameTurn));
  }
}

/** Scores that throw are left out. */
function scoresIn({ simulator, position }: Match): string | undefined {
  try {
    return scoresText(simulator.finiteScores(position));
  } catch {
    return undefined;
  }
}
