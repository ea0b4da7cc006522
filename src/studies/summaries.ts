import { COLUMN } from '../analysis/columns.js';
import { ALPHA, type Estimate, estimateOf } from '../analysis/estimate.js';
import type { Metrics } from '../analysis/metrics.js';
import type { Component } from '../engine/fun-settings.js';
import type { Ending } from '../engine/match.js';
import type { Results } from './results.js';
import type { Study } from './study.js';

const RESULT_FORMAT = 1;

/** What every result starts with. */
export interface ResultHead {
  format: number;
  game: string;
  seed: number;
  players: number;
}

export interface GamesSummary {
  games: number;
  endings: Record<Ending, number>;
  metrics: Record<string, Estimate>;
  /** The five components of fun, each from 0 to 1; null for one that is not set. */
  components: Record<Component, Estimate | null>;
}

export interface MatchupSummary extends GamesSummary {
  /** One for each seat, in the first game of each seed. */
  agents: string[];
  /** For each seat that the agent held. */
  agent_win_rates: Record<string, Estimate>;
}

interface PhaseSummary extends Omit<GamesSummary, 'endings'> {
  phase: number;
}

export interface ScenarioSummary extends GamesSummary {
  matchups: MatchupSummary[];
  /** Empty for a game without phases. */
  phases: PhaseSummary[];
}

export function headOf({ game, plan, base }: Study): ResultHead {
  return { format: RESULT_FORMAT, game: game.name, seed: plan.seed, players: base.scenario.players };
}

function summariseGames(metrics: Metrics, alpha: number): GamesSummary {
  return {
    games: metrics.sample.rows,
    endings: metrics.endings(),
    metrics: metrics.estimates(alpha),
    components: metrics.componentEstimates(),
  };
}

export function summariseScenario(results: Results, alpha = ALPHA): ScenarioSummary {
  const matchups = results.matchupStats
    .filter(({ games }) => games.rows > 0)
    .map((stats): MatchupSummary => {
      const metrics = results.matchupMetrics(stats);
      const { agents } = stats.matchup;
      const rates = [...new Set(agents)].map((agent) => [
        agent,
        estimateOf(metrics.sample.rate(COLUMN.agentWin(agent)), alpha),
      ]);
      return { agents: [...agents], ...summariseGames(metrics, alpha), agent_win_rates: Object.fromEntries(rates) };
    });
  const phases = results.phases.map((phase): PhaseSummary => {
    const { endings: _endings, ...summary } = summariseGames(results.metrics(phase), alpha);
    return { phase, ...summary };
  });
  return { ...summariseGames(results.metrics(), alpha), matchups, phases };
}
