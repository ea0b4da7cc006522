import { hasRivals, playsForScore, type Scenario } from '../engine/game.js';
import { sideScores, winShares } from '../engine/payoffs.js';
import type { Position } from '../engine/position.js';
import type { Simulator } from '../engine/simulator.js';

/** What a learner is rewarded for. Wins alone say little at first, so it may also follow a signal during play. */
export interface Reward {
  signal: 'score' | 'phase' | 'turns' | 'none';
  /** The weights of its own signal, of its rivals' against it, and of winning. */
  own: number;
  rivals: number;
  win: number;
}

/** Works out the reward that each seat has earned so far. A step's reward is the change in that. */
export class Earnings {
  readonly bySeat: number[];
  /** The signal of each seat's side, as last read. */
  signals: readonly number[] = [];
  private readonly shares: number[] = [];
  private readonly hasRivals: boolean;

  constructor(
    private readonly scenario: Scenario,
    public reward: Reward,
    public scale: number,
  ) {
    this.bySeat = new Array<number>(scenario.players).fill(0);
    this.hasRivals = hasRivals(scenario);
  }

  /** Fills in `bySeat`. A game that is over with no outcome, as at the cap on turns, is won by nobody. */
  read(simulator: Simulator, position: Position, turns: number, isOver: boolean): readonly number[] {
    const { bySeat, reward, scenario } = this;
    if (reward.signal === 'none') bySeat.fill(0);
    else this.readSignals(simulator, position, turns);
    if (!isOver || reward.win === 0 || playsForScore(scenario.game)) return bySeat;
    const shares = position.outcome && winShares(scenario, position.outcome, this.shares);
    const even = this.hasRivals ? 1 / scenario.players : 0.5;
    for (let seat = 0; seat < bySeat.length; seat++) bySeat[seat] += 2 * reward.win * ((shares?.[seat] ?? 0) - even);
    return bySeat;
  }

  private readSignals(simulator: Simulator, position: Position, turns: number): void {
    const { bySeat, reward, scale } = this;
    const teams = reward.signal === 'score' ? simulator.teams(position) : undefined;
    const scores = reward.signal === 'score' ? simulator.scores(position) : undefined;
    const signals = scores
      ? sideScores(this.scenario, scores, teams)
      : bySeat.map(() => (reward.signal === 'phase' ? position.phase : turns));
    this.signals = signals;
    let sum = 0;
    for (let seat = 0; seat < bySeat.length; seat++) sum += signals[seat];
    for (let seat = 0; seat < bySeat.length; seat++) {
      const side = teams ? teams.filter((team) => team === teams[seat]).length : 1;
      const rivals = this.hasRivals && side < bySeat.length ? (sum - side * signals[seat]) / (bySeat.length - side) : 0;
      const earned = (reward.own * signals[seat] - reward.rivals * rivals) / scale;
      bySeat[seat] = Number.isFinite(earned) ? earned : 0;
    }
  }
}
