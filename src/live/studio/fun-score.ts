import type { FunModel } from '../../analysis/fun-model.js';
import { completeSheets } from '../../analysis/ledger.js';
import { Scorekeeper } from '../../analysis/scorekeeper.js';
import type { Scenario } from '../../engine/game.js';
import { Playback } from '../../replay/playback.js';
import type { Replay } from '../../replay/replay.js';
import { Results } from '../../studies/results.js';

/** The model's fun score for one finished game, if it still plays as recorded. */
export function funScoreOf(scenario: Scenario, replay: Replay, model: FunModel): number | undefined {
  const scorekeeper = new Scorekeeper(scenario, 1);
  const { match, mismatch } = new Playback(scenario, replay, { watcher: scorekeeper }).seek();
  if (mismatch || match.ending === undefined || match.ending === 'error') return undefined;
  scorekeeper.writeGame(match);
  const sheets = scorekeeper.finish();
  // Unlike agents, so that fairness is left out: it belongs to a set of games.
  const matchup = { agents: Array.from({ length: scenario.players }, (_none, seat) => String(seat)), rotations: 1 };
  completeSheets(sheets, matchup, model);
  const results = new Results([matchup], scenario.players, model);
  results.ledgers[0].add(sheets, 0);
  return results.metrics().measure('fun')?.value;
}
