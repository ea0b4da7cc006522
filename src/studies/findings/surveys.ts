import { COLUMN } from '../../analysis/columns.js';
import { guessWork, playAffordable } from '../budget.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';

const FEWEST_WORTH_PLAYING = 8;

/** A few hundred games of an agent with itself, recorded in detail: its choices, its curves, and which tags were dealt. */
export class Surveys {
  private readonly trials = new Map<string, Trial>();

  /** `main` holds the games that were asked for. No survey has more games than they do. */
  constructor(
    private readonly study: Study,
    private readonly main: Trial,
  ) {}

  /** Undefined if it would be too slow, or if every game threw. Asking for more games adds to those that it has. */
  async of(agent: string, games = this.study.plan.choices?.surveyGames): Promise<Trial | undefined> {
    const { study, main } = this;
    const { choices, limits } = study.plan;
    if (!choices || games === undefined) return undefined;
    const trial = this.trials.get(agent) ?? study.controlTrial(main.variant, [agent], { hasDetails: true });
    this.trials.set(agent, trial);
    const [{ matchup }] = trial.matchupStats;
    const work = limits.work * limits.oneProbe;
    if (guessWork(study, main.sample(), matchup.agents) * FEWEST_WORTH_PLAYING > work) return undefined;
    const wanted = Math.min(games, Math.max(...main.matchupStats.map((stats) => stats.games.rows)));
    await playAffordable(study, 'Recording games in detail', trial, wanted, work);
    return trial.sample().has(COLUMN.choices) && trial.sample().hasSoundGames ? trial : undefined;
  }
}
