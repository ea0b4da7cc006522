import { counted } from '../analysis/figures.js';
import type { Game, GameEvent, Scenario } from '../engine/game.js';
import { actionTextIn, eventTexts, seatNames, valueText } from '../engine/wording.js';
import { finishText } from '../replay/finish.js';
import { Playback } from '../replay/playback.js';
import { type Replay, scenarioOfReplay } from '../replay/replay.js';
import { printable } from './printable.js';

/** Tells a game as it was recorded, a line for each turn and event. It ends without a line break. */
export function tellReplay(game: Game, replay: Replay): string {
  const scenario = scenarioOfReplay(game, replay);
  const { turns, agents } = replay;
  const names = seatNames(scenario);
  const actions = wordActions(scenario, replay);
  const width = String(turns.length).length;
  const tellEvents = (events: readonly GameEvent[]): string[] =>
    eventTexts(scenario, events, names).map((text) => ' '.repeat(width + 4) + text);
  const sharesRounds = turns.some((turn, at) => turn.round === turns[at - 1]?.round);
  const seating = names.map((name, seat) => (agents[seat] ? `${name} (${agents[seat]})` : name));

  const lines = [`${replay.game}, game seed ${replay.seed}: ${seating.join(', ')}`, ''];
  const setup = tellEvents(replay.setup_events);
  if (setup.length > 0) lines.push('Setup', ...setup);
  for (const [at, { round, seat, action, events, timed_out }] of turns.entries()) {
    if (sharesRounds && round !== turns[at - 1]?.round) lines.push(`Round ${round}`);
    const choice = `${names[seat]}: ${actions[at] ?? valueText(action)}${timed_out ? ' (out of time)' : ''}`;
    lines.push(`${String(at + 1).padStart(width)}. ${choice}`, ...tellEvents(events));
  }
  lines.push('', `After ${counted(turns.length, 'turn')}: ${finishText(replay, game.seatNames)}.`);
  return lines.map(printable).join('\n');
}

/** The game's own words for the actions of each round that still plays as recorded, since they need its view. */
function wordActions(scenario: Scenario, replay: Replay): string[] {
  if (!scenario.game.actionText) return [];
  const playback = new Playback(scenario, replay);
  const texts: string[] = [];
  for (;;) {
    const round = playback.nextTurns.map(({ seat, action }) => actionTextIn(playback.match, action, seat));
    if (!playback.step()) return texts;
    texts.push(...round);
  }
}
