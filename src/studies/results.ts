import type { Matchup } from '../agents/matchup.js';
import { GameRows } from '../analysis/details/game-rows.js';
import { DistinctCounter } from '../analysis/distinct.js';
import type { FunModel } from '../analysis/fun-model.js';
import { MatchupStats } from '../analysis/matchup-stats.js';
import { Metrics } from '../analysis/metrics.js';
import { Sample } from '../analysis/sample.js';
import type { GameNumbers } from '../runner/batch.js';
import type { Variant } from './variant.js';

/** Games to play, and the stats that take them. */
export interface Series {
  variant: Variant;
  matchup: Matchup;
  games: GameNumbers;
  into: readonly MatchupStats[];
  /** Games stop once they are past this phase. */
  lastPhase?: number;
  /** Given for the games that were asked for, and not for the controls that a study adds. It names their replays. */
  label?: string;
  /** For controls that a second run need not play again. */
  isReusable?: boolean;
  /** Its games have the columns in `DETAIL`, and its stats keep their rows. */
  hasDetails?: boolean;
}

export type SeriesOptions = Pick<Series, 'label' | 'lastPhase' | 'isReusable' | 'hasDetails'>;

/** The stats of each of some matchups. */
export class Results {
  readonly matchupStats: readonly MatchupStats[];

  constructor(
    matchups: readonly Matchup[],
    private readonly players: number,
    private readonly model: FunModel,
  ) {
    this.matchupStats = matchups.map((matchup) => new MatchupStats(matchup));
  }

  get games(): number {
    return this.matchupStats.reduce((games, stats) => games + stats.games.rows, 0);
  }

  /** In any one matchup. */
  get fewestGames(): number {
    return Math.min(...this.matchupStats.map(({ games }) => games.rows));
  }

  get distinctGames(): number {
    if (this.matchupStats.length === 1) return Math.min(this.games, this.matchupStats[0].distinct.count);
    const all = new DistinctCounter();
    for (const { distinct } of this.matchupStats) all.addAll(distinct);
    return Math.min(this.games, all.count);
  }

  get phases(): number[] {
    return [...new Set(this.matchupStats.flatMap(({ phases }) => [...phases.keys()]))].sort((a, b) => a - b);
  }

  /** Of whole games, or of one phase. */
  sample(phase?: number): Sample {
    const tallies = this.matchupStats.flatMap(
      (stats) => (phase === undefined ? stats.games : stats.phases.get(phase))?.weighted(this.weightOf(stats)) ?? [],
    );
    return new Sample(tallies, this.players, phase === undefined ? 'game' : 'phase');
  }

  protected weightOf(_stats: MatchupStats): number {
    return 1;
  }

  metrics(phase?: number): Metrics {
    return new Metrics(this.sample(phase), this.model);
  }

  matchupMetrics(stats: MatchupStats): Metrics {
    const all = this.sample();
    return new Metrics(
      all.where((tally) => tally === stats.games),
      this.model,
      all,
    );
  }
}

/** Results in which every matchup counts the same, however many games it has. */
export class EvenResults extends Results {
  protected override weightOf({ games }: MatchupStats): number {
    return Math.max(1, this.fewestGames) / Math.max(1, games.rows);
  }
}

/** The results of one scenario, to which games are added in order. */
export class Trial extends Results {
  constructor(
    readonly variant: Variant,
    matchups: readonly Matchup[],
    model: FunModel,
    private readonly labels: SeriesOptions = {},
    /** The number of its first game. */
    private readonly first = 0,
  ) {
    super(matchups, variant.scenario.players, model);
    if (labels.hasDetails) for (const stats of this.matchupStats) stats.rows = new GameRows();
  }

  /** The games that are still to be played for each matchup to have this many. */
  upTo(games: number | readonly number[]): Series[] {
    return this.matchupStats.map((stats, at) =>
      this.series(stats, {
        from: this.first + stats.games.rows,
        to: this.first + (typeof games === 'number' ? games : games[at]),
      }),
    );
  }

  only(game: number): Series[] {
    return this.matchupStats.map((stats) => this.series(stats, [game]));
  }

  private series(stats: MatchupStats, games: GameNumbers): Series {
    return { variant: this.variant, matchup: stats.matchup, games, into: [stats], ...this.labels };
  }
}
