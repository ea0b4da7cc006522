import { FatalGameError } from '../../engine/errors.js';
import { hasRivals, playsForScore } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import { payoffs, sideScores } from '../../engine/payoffs.js';
import type { AgentMaker } from '../../engine/playout.js';
import type { TrainingGames } from './training-games.js';

const FEWEST_SEEDS = 4;
const MOST_SEEDS = 5000;
/** Gains in score are counted in this many standard deviations, which makes them about as large as gains in wins. */
const DEVIATIONS = 4;
const MOST_ROTATIONS = 4;
/** A duel stops early, at these counts of seeds, once its gain is this many standard errors from 0. */
const CHECKS = [16, 32, 64, 128, 256, 512, 1024];
const CLEAR = 4;
/** It also stops once its gain is sure to be smaller than this. */
const NEGLIGIBLE = 0.012;

/** How much better one agent did than another, in shares of a win, with its standard error. */
export interface Gain {
  value: number;
  error: number;
  seeds: number;
}

/** How one agent did in one game: by the game's own result, and by how far it got. */
type Result = [payoff: number, progress: number];

/** Differences between two agents, a pair for each seed. */
class Differences {
  private count = 0;
  private sum = 0;
  private squares = 0;
  private valueSum = 0;
  private valueSquares = 0;

  add(own: number, other: number): void {
    this.count++;
    this.sum += own - other;
    this.squares += (own - other) * (own - other);
    this.valueSum += own + other;
    this.valueSquares += own * own + other * other;
  }

  /** The standard deviation of the values themselves. */
  get spread(): number {
    const mean = this.valueSum / (2 * this.count);
    return Math.sqrt(Math.max(0, this.valueSquares / (2 * this.count) - mean * mean));
  }

  /** What a gain in score is counted in. Two agents that always score nearly alike are nearly equal. */
  get unit(): number {
    return Math.max(DEVIATIONS * this.spread, Math.abs(this.valueSum / (2 * this.count)) / 2) || 1;
  }

  gainIn(unit: number): Gain {
    const { count } = this;
    const mean = this.sum / count / unit;
    const variance = Math.max(0, this.squares / count / (unit * unit) - mean * mean);
    // As if one more seed had differed by half a win, since a few may agree by luck.
    return { value: mean, error: Math.sqrt((variance + 0.25 / count) / count), seeds: count };
  }
}

/**
 * Plays `own` against `other` on the same seeds, for about this much work. Among rivals it takes one seat or team at a
 * time. Without rivals, each plays every seed by itself.
 */
export function duel(games: TrainingGames, own: AgentMaker, other: AgentMaker, work: number): Gain {
  const { scenario, log } = games;
  const isForScore = playsForScore(scenario.game);
  const playSeed = hasRivals(scenario) ? headToHead(games, own, other) : sideBySide(games, own, other);
  const [results, progress] = [new Differences(), new Differences()];
  const gain = (): Gain => {
    // Where every game ends alike, as when nobody ever wins, the one that gets further is better.
    if (results.spread < 1e-6 && !hasRivals(scenario)) return progress.gainIn(progress.unit);
    return results.gainIn(isForScore ? results.unit : hasRivals(scenario) ? 2 : 1);
  };
  const end = log.work + work;
  for (let seeds = 0; seeds < FEWEST_SEEDS || (seeds < MOST_SEEDS && log.work < end); seeds++) {
    if (CHECKS.includes(seeds) && isSettled(gain())) break;
    const [ours, theirs] = playSeed(games.nextGame(), seeds);
    results.add(ours[0], theirs[0]);
    progress.add(ours[1], theirs[1]);
  }
  return gain();
}

function isSettled({ value, error }: Gain): boolean {
  return Math.abs(value) > CLEAR * error || Math.abs(value) + 2 * error < NEGLIGIBLE;
}

type PlaySeed = (game: number, index: number) => [own: Result, other: Result];

function sideBySide(games: TrainingGames, ...agents: AgentMaker[]): PlaySeed {
  const [own, other] = agents.map((agent) => games.between(new Array(games.scenario.players).fill(agent)));
  return (game) => [resultsOf(own(game))[0], resultsOf(other(game))[0]];
}

function headToHead(games: TrainingGames, own: AgentMaker, other: AgentMaker): PlaySeed {
  const {
    scenario: { players },
    sides,
  } = games;
  const rotations = Math.min(sides, MOST_ROTATIONS);
  const playAs = games.against(own, other);
  return (number, index) => {
    const sums: [Result, Result] = [
      [0, 0],
      [0, 0],
    ];
    for (let turn = 0; turn < rotations; turn++) {
      const side = (index * rotations + turn) % sides;
      const match = playAs(side, number);
      const isOwn = (seat: number): boolean => (match.startingTeams?.[seat] ?? seat) % sides === side;
      const results = resultsOf(match);
      const ownSeats = results.filter((_result, seat) => isOwn(seat)).length;
      for (const [seat, [payoff]] of results.entries())
        sums[isOwn(seat) ? 0 : 1][0] += payoff / (isOwn(seat) ? ownSeats : players - ownSeats) / rotations;
    }
    return sums;
  };
}

/** For each seat. A game that was not finished pays nothing. */
function resultsOf(match: Match): Result[] {
  const { scenario, outcome, ending } = match;
  const paid = outcome ? payoffs(scenario, outcome, []) : new Array<number>(scenario.players).fill(0);
  const scores = ending === 'error' || hasRivals(scenario) ? undefined : finalScores(match);
  return paid.map((payoff, seat) => [payoff, scores?.[seat] ?? (scenario.game.phase ? match.phase : match.turns)]);
}

function finalScores(match: Match): readonly number[] | undefined {
  try {
    const scores = match.scores();
    return scores?.every(Number.isFinite) ? sideScores(match.scenario, scores, undefined) : undefined;
  } catch (error) {
    if (error instanceof FatalGameError) throw error;
    // The study meets the same error, and reports it with its game.
    return undefined;
  }
}

/** Whether the gain is above `margin`, and more than this many standard errors above 0. */
export function isAhead({ value, error }: Gain, margin: number, errors: number): boolean {
  return value > margin && value > errors * error;
}
