import { learnerOf } from '../../agents/learner-names.js';
import { type Restriction, restrictAgent } from '../../agents/restricted.js';
import type { Sample } from '../../analysis/sample.js';
import { agentOf } from '../findings/balance.js';
import { type Comparison, goesByScore, largeLoss, leadOf, smallLoss } from '../findings/comparison.js';
import { FIRST_FRESH_GAME, type Probes } from '../findings/probes.js';
import type { Variant } from '../variant.js';
import type { ChoiceUse } from './choice-use.js';
import { type Duel, Duels } from './duels.js';

/** A choice that is on offer less often than this in a game cannot change many results. */
const SELDOM = 0.1;
/** Of the work for the main games: the most that a retest may take. */
const RETEST_SHARE = 0.25;

/** Denies an agent each kind of choice, or makes it take that kind once, against itself with every choice allowed. */
export class ChoiceExperiments {
  readonly agent: string;
  readonly isByScore: boolean;
  readonly duels: Duels;
  /** On seeds of their own, so that the luck behind a suspicion cannot confirm it. */
  readonly retests: Duels;
  /** The counts of games that an open experiment goes through. */
  readonly stages: readonly number[];
  readonly retestGames: number;
  readonly workAGame: number;

  /** `mirror` holds games of the agent with itself. */
  constructor(
    readonly probes: Probes,
    mirror: Sample,
    readonly uses: readonly ChoiceUse[],
  ) {
    const { study, scenario, trial } = probes;
    const { limits, choices } = study.plan;
    const most = study.options.games ?? Number.POSITIVE_INFINITY;
    this.agent = agentOf(mirror);
    this.isByScore = goesByScore(scenario, mirror);
    this.duels = new Duels(study, this.isByScore);
    this.retests = new Duels(study, this.isByScore, FIRST_FRESH_GAME);
    this.stages = [...new Set(choices?.stages.map((games) => Math.min(games, most)))];
    this.workAGame = trial.matchupStats.find(({ games }) => games === mirror.tallies[0])?.workAGame ?? 0;
    const affordable = this.stages.findLast((games) => games * this.workAGame <= limits.work * RETEST_SHARE);
    this.retestGames = affordable ?? this.stages[0];
  }

  duelOf(rule: Restriction, kind: string, variant: Variant = this.probes.trial.variant, agent = this.agent): Duel {
    return { variant, agent: restrictAgent(agent, rule, kind), other: agent };
  }

  /** As a denial, but a learner first trains to do without. */
  withoutDuel(kind: string, variant: Variant = this.probes.trial.variant, agent = this.agent): Duel {
    const rule = learnerOf(variant.scenario.game, agent) ? 'without' : 'never';
    return { variant, agent: restrictAgent(agent, rule, kind), other: agent };
  }

  denied({ kind }: ChoiceUse): Comparison | undefined {
    return this.duels.resultOf(this.duelOf('never', kind));
  }

  forced({ kind }: ChoiceUse): Comparison | undefined {
    return this.duels.resultOf(this.duelOf('once', kind));
  }

  async denyEach(uses: readonly ChoiceUse[]): Promise<void> {
    const { limits } = this.probes.study.plan;
    const denials = uses.map(({ kind }) => this.duelOf('never', kind));
    await this.playWhileOpen(denials, limits.work * limits.allProbes, (duel) => this.doubtAboutDenial(duel));
  }

  /** Both experiments for each choice that is offered often enough, as far as the work allows. */
  async tryAll(work: number): Promise<void> {
    const tried = this.uses
      .filter(({ offersAGame }) => offersAGame >= SELDOM)
      .sort(
        (a, b) => Number(a.detail?.isLaterUse) - Number(b.detail?.isLaterUse) || b.takeRate.value - a.takeRate.value,
      );
    const duels = tried.flatMap(({ kind }) => [this.duelOf('never', kind), this.duelOf('once', kind)]);
    const isForcing = new Set(duels.filter((_duel, at) => at % 2 === 1));
    const isLater = new Set(duels.filter((_duel, at) => tried[at >> 1].detail?.isLaterUse));
    // No finding rests on a later use, so it gets further games last.
    await this.playWhileOpen(
      duels,
      work,
      (duel) =>
        (isForcing.has(duel) ? this.doubtAboutForcing(duel) : this.doubtAboutDenial(duel)) /
        (isLater.has(duel) ? 100 : 1),
    );
  }

  /** Each stage has an equal part of the work that is left, and gives it to the duels in most doubt. 0 is no doubt. */
  async playWhileOpen(duels: readonly Duel[], work: number, doubtAbout: (duel: Duel) => number): Promise<void> {
    let [open, left, played] = [duels, work, 0];
    for (const [at, games] of this.stages.entries()) {
      const cost = (games - played) * this.workAGame;
      // Every choice should get a first look, so the first stage may take more.
      const share = at === 0 ? 0.6 : 1 / (this.stages.length - at);
      const chosen = open.slice(0, Math.max(at === 0 ? 2 : 0, Math.floor((left * share) / cost)));
      await this.duels.play(`Trying choices, round ${at + 1}`, chosen, games);
      [left, played] = [left - cost * chosen.length, games];
      const doubts = chosen.map((duel) => ({ duel, doubt: doubtAbout(duel) }));
      open = doubts
        .filter(({ doubt }) => doubt > 0)
        .sort((a, b) => b.doubt - a.doubt)
        .map(({ duel }) => duel);
    }
  }

  /** A denial is open while its loss may be either large or not; or either worth naming or nothing. */
  private doubtAboutDenial(duel: Duel): number {
    const result = this.duels.resultOf(duel);
    if (!result) return 0;
    const [{ value, low, high }, large] = [leadOf(result), largeLoss(result)];
    const isOpen = (low < -large && high > -large) || (value < -smallLoss(result) / 2 && high > 0);
    return isOpen ? Math.max(0, -value / large) : 0;
  }

  /** The worst choices are ranked by this experiment alone, so it goes on while it may matter either way. */
  private doubtAboutForcing(duel: Duel): number {
    const result = this.duels.resultOf(duel);
    if (!result) return 0;
    const { value, low, high } = leadOf(result);
    const reach = Math.max(-low, high);
    const isClear = Math.abs(value) > 8 * (high - low);
    return reach > smallLoss(result) && !isClear ? Math.abs(value) / largeLoss(result) : 0;
  }
}
