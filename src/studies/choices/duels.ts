import { isMeasured } from '../../analysis/measure.js';
import { hasRivals } from '../../engine/game.js';
import { type Comparison, compareAgents } from '../findings/comparison.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';

/** One agent measured against another: in the same games or, where seats have no rivals, on the same seeds. */
export interface Duel {
  variant: Variant;
  agent: string;
  other: string;
}

const keyOf = ({ variant, agent, other }: Duel): string => JSON.stringify([variant.rulesHash, agent, other]);

/** The games of many duels, to which more can be added. */
export class Duels {
  private readonly trials = new Map<string, Trial>();
  private readonly games = new Map<string, number>();

  constructor(
    private readonly study: Study,
    private readonly isByScore: boolean,
    private readonly firstGame = 0,
  ) {}

  /** Brings each duel up to this many games, side by side. */
  async play(stage: string, duels: readonly Duel[], games: number): Promise<void> {
    const short = duels.filter((duel) => this.gamesOf(duel) < games);
    for (const duel of short) this.games.set(keyOf(duel), games);
    const trials = [...new Set(short.flatMap((duel) => this.trialsOf(duel)))];
    const inWholeSeeds = ({ matchupStats: [{ matchup }] }: Trial): number =>
      games - (games % matchup.rotations) || games;
    await this.study.play(
      stage,
      trials.flatMap((trial) => trial.upTo(inWholeSeeds(trial))),
    );
  }

  gamesOf(duel: Duel): number {
    return this.games.get(keyOf(duel)) ?? 0;
  }

  /** Undefined until it has games that can be judged. */
  resultOf(duel: Duel): Comparison | undefined {
    if (this.gamesOf(duel) === 0) return undefined;
    const [sample, beside = sample] = this.trialsOf(duel).map((trial) => trial.sample());
    if (sample.rows === 0 || sample.rows !== beside.rows) return undefined;
    const comparison = compareAgents(duel.variant.scenario, duel.agent, sample, duel.other, beside, this.isByScore);
    return isMeasured(comparison.measure) ? comparison : undefined;
  }

  /** The command that plays the same matchups as `trialsOf`, for this many games. */
  commandOf({ variant, agent, other }: Duel, games: number): string {
    const lineups = hasRivals(variant.scenario) ? [`${agent},${other}`] : [agent, other];
    const thorough = this.study.options.thorough ? ['--thorough'] : [];
    return variant.runCommand([...lineups.flatMap((lineup) => ['--agents', lineup]), ...thorough, '--games', games]);
  }

  private trialsOf(duel: Duel): Trial[] {
    const { variant, agent, other } = duel;
    if (hasRivals(variant.scenario)) return [this.trialOf(variant, [agent, other])];
    // Luck cancels only if both have played just the same seeds, so the other has a trial for each count of games.
    return [this.trialOf(variant, [agent], other), this.trialOf(variant, [other], this.gamesOf(duel))];
  }

  private trialOf(variant: Variant, lineup: readonly string[], part?: string | number): Trial {
    const { study, firstGame } = this;
    const key = JSON.stringify([variant.rulesHash, lineup, part]);
    const trial = this.trials.get(key) ?? study.controlTrial(variant, lineup, { firstGame });
    this.trials.set(key, trial);
    return trial;
  }
}
