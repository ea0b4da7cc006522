import { learnerOf, learnersOf, twinOf } from '../../agents/learner-names.js';
import { matchupText, parseMatchup } from '../../agents/matchup.js';
import { budgetOf, scaleBudget } from '../../agents/registry.js';
import type { Sample } from '../../analysis/sample.js';
import type { Scenario } from '../../engine/game.js';
import { guessWork, playAffordable } from '../budget.js';
import { Trial } from '../results.js';
import type { Study } from '../study.js';
import { Surveys } from './surveys.js';

const FEWEST_WORTH_PLAYING = 16;
const RUNGS = 5;
/** Past any game that a study is asked for, so that the luck behind a finding cannot confirm it. */
export const FIRST_FRESH_GAME = 1_000_000_000;

/** Further matchups in a trial's scenario, played to answer a question about it, within a budget of work. */
export class Probes {
  /** What was too slow to play, in words. */
  readonly leftOut: string[] = [];
  readonly scenario: Scenario;
  readonly surveys: Surveys;
  private readonly played = new Map<string, Sample | undefined>();
  private workLeft: number;
  /** For any one matchup. */
  private mostWork: number;

  constructor(
    readonly study: Study,
    readonly trial: Trial,
  ) {
    for (const sample of trial.sample().byMatchup()) this.played.set(JSON.stringify(sample.tallies[0].matchup), sample);
    this.scenario = trial.variant.scenario;
    this.surveys = new Surveys(study, trial);
    this.workLeft = study.plan.limits.work * study.plan.limits.allProbes;
    this.mostWork = study.plan.limits.work * study.plan.limits.oneProbe;
  }

  /** After a tournament the tests may have used all the work, so the ladder then gets a little of its own. */
  forLadder(): Probes {
    if (!this.study.plan.tournament || this.workLeft >= this.mostWork) return this;
    this.workLeft = this.mostWork;
    this.mostWork /= RUNGS;
    return this;
  }

  /** Undefined if too few games could be afforded. `purpose` completes "playing games for …". */
  async play(
    agents: readonly string[],
    purpose: string,
    seeds: 'same' | 'fresh' = 'same',
  ): Promise<Sample | undefined> {
    const { study } = this;
    const matchup = parseMatchup(this.scenario, agents, { teams: study.plan.teams });
    const key = JSON.stringify(matchup) + (seeds === 'fresh' ? seeds : '');
    if (this.played.has(key)) return this.played.get(key);
    const { limits } = study.plan;
    const wanted = Math.min(study.options.games ?? limits.games, limits.games);
    // No finding of a learner stands without its retest, so that is played whatever else has been.
    const isOwed = seeds === 'fresh' && learnersOf(study.game, agents).length > 0;
    // It plays the games that were asked for, however slow, or raising `--games` could never settle the finding.
    const isUnlimited = isOwed && study.options.games !== undefined;
    const share = isOwed ? this.mostWork : Math.min(this.workLeft, this.mostWork);
    const work = isUnlimited ? Number.POSITIVE_INFINITY : share;
    const probe = new Trial(
      this.trial.variant,
      [matchup],
      study.model,
      { isReusable: true },
      seeds === 'fresh' ? FIRST_FRESH_GAME : 0,
    );
    if (
      guessWork(study, this.trial.sample(), matchup.agents) * Math.max(FEWEST_WORTH_PLAYING, matchup.rotations) <=
      work
    ) {
      await playAffordable(study, `Playing ${purpose}`, probe, wanted, work);
      const [{ work: used }] = probe.matchupStats;
      // The games past its share were the user's wish, and take nothing from the tests that follow.
      this.workLeft -= isUnlimited ? Math.min(used, share) : used;
    } else {
      this.leftOut.push(`${purpose} (${matchupText(matchup)}): too slow`);
    }
    this.played.set(key, probe.games > 0 ? probe.sample() : undefined);
    return this.played.get(key);
  }

  /** A learner that was trained apart; the same search with more time to think; or else the plan's searching agent. */
  strongerThan(agent: string): string | undefined {
    const { game } = this.scenario;
    const { budgets, limits, searcher } = this.study.plan;
    if (learnerOf(game, agent)) return twinOf(game, agent);
    if (budgetOf(game, agent, budgets) === undefined) return searcher ?? undefined;
    return scaleBudget(game, agent, limits.retestFactor, budgets);
  }
}
