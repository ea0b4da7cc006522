import { searches } from '../../agents/registry.js';
import { estimateOf } from '../../analysis/estimate.js';
import { isMeasured } from '../../analysis/measure.js';
import { hasRivals } from '../../engine/game.js';
import { compareAgents } from '../findings/comparison.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';
import type { Contest } from './best-agent.js';

/** No other part of a study plays these games, so the luck that picks an agent does not flatter it later. */
const FIRST_TOURNAMENT_GAME = 500_000_000;
/** A contest that is not yet decided goes on to the next of these counts of games. */
const STAGES = [2, 24, 96, 400, 1000];
/** Of a study's work. */
const CONTEST_SHARE = 0.1;
/** Contests are looked at several times, so each look is strict. */
const ALPHA = 0.01;
/** An agent whose games with itself cost more than this share of a study's work would leave too few of them. */
const MOST_WORK_A_GAME = 1 / 150;

/** Plays challengers against a leader, each for no longer than it takes to tell which is stronger. */
export class Tournament {
  /** Those whose games proved too slow. */
  readonly tooSlow = new Set<string>();
  private readonly trials = new Map<string, Trial>();

  constructor(
    private readonly study: Study,
    private readonly variant: Variant,
  ) {}

  get mostWorkAGame(): number {
    return this.study.plan.limits.work * MOST_WORK_A_GAME;
  }

  async challenge(leader: string, challengers: readonly string[]): Promise<Contest[]> {
    const { study } = this;
    const { work } = study.plan.limits;
    let open = challengers;
    for (const games of STAGES) {
      const trials = [...new Set(open.flatMap((agent) => this.trialsOf(agent, leader)))];
      await study.play(
        'Finding the best agent',
        trials.flatMap((trial) => trial.upTo(affordable(trial, games, work * CONTEST_SHARE))),
      );
      for (const agent of open) if (this.isTooSlow(agent, leader)) this.tooSlow.add(agent);
      open = open.filter((agent) => !this.tooSlow.has(agent) && isOpen(this.contestOf(agent, leader)));
    }
    return challengers.flatMap((agent) => (this.tooSlow.has(agent) ? [] : (this.contestOf(agent, leader) ?? [])));
  }

  /** The agent's games; where seats have no rivals, the leader's follow. */
  trialsOf(agent: string, leader: string): Trial[] {
    const lineups = hasRivals(this.variant.scenario) ? [[agent, leader]] : [[agent], [leader]];
    return lineups.map((lineup) => this.trialOf(lineup));
  }

  trialOf(lineup: readonly string[]): Trial {
    const { study, variant } = this;
    const trial =
      this.trials.get(String(lineup)) ?? study.controlTrial(variant, lineup, { firstGame: FIRST_TOURNAMENT_GAME });
    this.trials.set(String(lineup), trial);
    return trial;
  }

  private contestOf(agent: string, leader: string): Contest | undefined {
    const [sample, beside = sample] = this.trialsOf(agent, leader).map((trial) => trial.sample());
    if (sample.rows === 0 || beside.rows === 0) return undefined;
    const comparison = compareAgents(this.variant.scenario, agent, sample, leader, beside);
    if (!isMeasured(comparison.measure)) return undefined;
    const { low, high } = estimateOf(comparison.measure, ALPHA);
    const isSettled = sample.rows >= STAGES[1];
    const verdict =
      isSettled && low > comparison.even ? 'stronger' : isSettled && high < comparison.even ? 'weaker' : 'level';
    return { agent, games: sample.rows, comparison, verdict };
  }

  /** The leader's own cost is never held against a challenger. */
  private isTooSlow(agent: string, leader: string): boolean {
    const [stats] = this.trialsOf(agent, leader)[0].matchupStats;
    const { game } = this.variant.scenario;
    return searches(game, agent) && !searches(game, leader) && stats.workAGame > this.mostWorkAGame;
  }
}

/** Whether more games could show a difference that matters. */
function isOpen(contest: Contest | undefined): boolean {
  if (!contest || contest.games < STAGES[1]) return true;
  const { measure, even, margin } = contest.comparison;
  const { low, high } = estimateOf(measure);
  return contest.verdict === 'level' && (high > even + margin || low < even - margin);
}

/** Whole seeds, and always enough to reach a verdict. */
function affordable(trial: Trial, games: number, work: number): number {
  const [{ matchup, workAGame }] = trial.matchupStats;
  const { rotations } = matchup;
  const count = Math.min(games, Math.max(Math.ceil(STAGES[1] / rotations) * rotations, work / workAGame));
  return count < rotations ? Math.ceil(count) : Math.floor(count / rotations) * rotations;
}
