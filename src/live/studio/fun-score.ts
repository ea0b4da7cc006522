import { completeColumns } from '../../analysis/derived-columns.js';
import type { FunModel } from '../../analysis/fun-model.js';
import { GameRecorder } from '../../analysis/game-recorder.js';
import type { Scenario } from '../../engine/game.js';
import { Playback } from '../../replay/playback.js';
import type { Replay } from '../../replay/replay.js';
import { Results } from '../../studies/results.js';

/** The model's fun score for one finished game, if it still plays as recorded. */
export function funScoreOf(scenario: Scenario, replay: Replay, model: FunModel): number | undefined {
  const gameRecorder = new GameRecorder(scenario, 1);
  const { match, mismatch } = new Playback(scenario, replay, { watcher: gameRecorder }).seek();
  if (mismatch || match.ending === undefined || match.ending === 'error') return undefined;
  gameRecorder.writeGame(match);
  const recorded = gameRecorder.finish();
  // Unlike agents, so that fairness is left out: it belongs to a set of games.
  const matchup = { agents: Array.from({ length: scenario.players }, (_none, seat) => String(seat)), rotations: 1 };
  completeColumns(recorded, matchup, model);
  const results = new Results([matchup], scenario.players, model);
  results.matchupStats[0].add(recorded, 0);
  return results.metrics().measure('fun')?.value;
}
