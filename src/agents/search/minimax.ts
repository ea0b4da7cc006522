import type { Copier } from '../../engine/copier.js';
import type { Match } from '../../engine/match.js';
import type { Meter } from '../../engine/meter.js';
import type { FinalOutcome } from '../../engine/outcome.js';
import { evenShare, payoffs } from '../../engine/payoffs.js';
import type { AgentMaker } from '../../engine/playout.js';
import { NO_POSITION, type Position } from '../../engine/position.js';
import { deriveSeed } from '../../engine/random.js';
import type { Simulator } from '../../engine/simulator.js';
import { compareByRoll, type ValueOfRoll } from './paired-rolls.js';
import { SearchContext } from './search-context.js';

interface MinimaxBudget {
  /** The most turns that it imagines for one move. The first level is always searched whole. */
  nodes: number;
  /** Unless given, the game's `searchDepth`, or a depth that suits the number of legal actions. */
  depth?: number;
}

/** Above any `evaluate`, and small enough that a double still tells a win from one a turn later. */
const WIN = 1e15;
const DECIDED = WIN / 1e4;
const METER_STEP = 1024;
/** The most times that chance is rolled for one action at the root. Each ply below gets half as many. */
const MOST_ROLLS = 32;
const MOST_ROLLS_AT_DEPTH_1 = 16;
/** Once this share of the budget is spent, more rolls are added only while they change the choice. */
const FREE_SHARE = 1 / 4;

function depthForActions(actions: number): number {
  if (actions <= 9) return 9;
  if (actions <= 16) return 5;
  return actions <= 36 ? 3 : 2;
}

/** One action of the searching seat. Without chance or secrets, it is played once, and searched deeper in each pass. */
interface Candidate {
  index: number;
  action: unknown;
  position: Position;
  hasChance: boolean;
  /** From the latest pass, unless that was cut short before it. */
  value: number | undefined;
}

/**
 * Alpha-beta with iterative deepening. Every rival is assumed to play against the searching seat, and partners for it.
 * A move that involves chance is worth the mean of several rolls, and passes take turns at going deeper and rolling more.
 */
class Minimax {
  private readonly simulator: Simulator;
  private readonly copier: Copier;
  private seat = 0;
  private phase = 0;
  private nodes = 0;
  private limit = 0;
  /** Whether the last pass stopped anywhere at its depth limit, so that a deeper one could learn more. */
  private sawHorizon = false;
  /** For each ply, the actions that were last best there, newest first. Its siblings try those first. */
  private killers: unknown[] = [];
  private readonly payoffs: number[] = [];
  private teams: readonly string[] | undefined = undefined;
  /** Whether every finished line so far had the payoff of the first, and is one that scores could tell apart. */
  private endsAlike = false;
  private firstPayoff: number | undefined = undefined;
  /** Set for a last pass, once the whole game is known to end alike. */
  private goesByScore = false;
  private sawChance = false;
  private rolls = 1;
  /** The nth roll at a ply is the same for every action, so that luck cancels. */
  private luckSeed = 0;
  private root = NO_POSITION;
  /** The seats that choose at once at the root. */
  private together: readonly number[] | undefined = undefined;

  constructor(
    private readonly context: SearchContext,
    private readonly budget: MinimaxBudget,
    private readonly meter: Meter,
  ) {
    this.simulator = context.simulator;
    this.copier = context.copier;
  }

  choose(legal: readonly unknown[], seat: number, match: Match): number {
    if (legal.length === 1) return 0;
    const { context, simulator, copier } = this;
    const actions = context.observe(match, seat, legal);
    const drawsBefore = context.random.draws;
    const root = copier.sample();
    copier.inspect(root);
    const wanted = this.budget.depth ?? simulator.searchDepth(root, seat) ?? depthForActions(actions.length);
    const deepest = Math.min(wanted, context.turnsLeft);
    this.together = match.atOnce ? match.choices.map((choice) => choice.seat) : undefined;
    const together = this.together && this.guessRound(root, this.together);
    const isGuess = context.random.draws !== drawsBefore;
    this.root = root;
    this.rolls = 1;
    this.sawChance = false;
    this.seat = seat;
    this.phase = match.phase;
    this.nodes = 0;
    this.teams = simulator.teams(root);
    this.endsAlike = context.scenario.game.scores !== undefined && !context.playsForScore;
    this.firstPayoff = undefined;
    this.goesByScore = false;

    // Only a better value displaces the first action, so the shuffle breaks ties at random.
    const order = context.random.shuffle(actions.map((_action, index) => index));
    const candidates = order.map((index): Candidate => {
      const draws = context.random.draws;
      const position = this.after(root, seat, actions[index], together);
      const hasChance = isGuess || context.random.draws !== draws;
      copier.inspect(position);
      this.sawChance ||= hasChance;
      return { index, action: actions[index], position, hasChance, value: undefined };
    });
    this.limit = this.nodes;
    this.killers = [undefined, undefined];
    this.deepen(candidates, deepest);
    this.meter.spend(this.nodes % METER_STEP);
    return candidates[0].index;
  }

  private deepen(candidates: Candidate[], deepest: number): void {
    const { context, budget } = this;
    const mostRolls = deepest === 1 ? MOST_ROLLS_AT_DEPTH_1 : MOST_ROLLS;
    for (let depth = 1; ; ) {
      const [leader] = candidates;
      const value = this.searchRoot(candidates, depth);
      if (this.endsAlike && !this.sawHorizon && this.nodes <= this.limit) this.breakTie(candidates, depth);
      // Without rivals, a sure result may yet turn out to be the only one, and then a higher score is worth looking for.
      const isDecided = (context.hasRivals || !this.endsAlike) && Math.abs(value) > WIN - DECIDED;
      const canDeepen = depth < deepest && this.sawHorizon && !isDecided;
      const areRollsCostly = this.rolls > 1 && this.nodes > FREE_SHARE * budget.nodes;
      const isSettled = !canDeepen && areRollsCostly && candidates[0] === leader;
      const canRoll = this.sawChance && this.rolls < mostRolls && !isSettled;
      if (this.nodes >= budget.nodes || !(canDeepen || canRoll)) return;
      // A pass is cut short by the first node past the limit, and that node counts too.
      this.limit = budget.nodes - 1;
      if (canRoll && (!canDeepen || this.rolls < 4 * (depth - 1))) {
        if (this.rolls === 1) this.luckSeed = context.random.int(2 ** 32);
        this.rolls = Math.min(mostRolls, this.rolls * (canDeepen && this.rolls > 1 ? 2 : 4));
      } else {
        depth++;
        // The new ply starts from the best two at the root: a good place for one side is often good for the other.
        this.killers.push(candidates[0].action, candidates[1].action);
      }
    }
  }

  /** For the position that `play` gives each time that it is called. Rolls that fall alike share a search. */
  private valueOfRoll(play: () => Position, depth: number, ply: number): ValueOfRoll {
    const { random } = this.context;
    const byDigest = new Map<number, { value: number; isExact: boolean }>();
    return (roll, floor) => {
      if (this.nodes > this.limit) return floor;
      random.reseed(deriveSeed(this.luckSeed, ply * MOST_ROLLS + roll));
      const child = play();
      const { digest } = random;
      const known = byDigest.get(digest);
      if (known && (known.isExact || known.value <= floor)) return known.value;
      const value = this.valueAfter(child, depth, ply, floor, 2 * WIN);
      byDigest.set(digest, { value, isExact: value > floor });
      return value;
    };
  }

  private meanOverChance(play: () => Position, depth: number, ply: number): number {
    const valueAt = this.valueOfRoll(play, depth, ply);
    const rolls = this.rolls >> (ply - 1);
    let sum = 0;
    for (let roll = 0; roll < rolls; roll++) sum += valueAt(roll, -2 * WIN);
    return sum / rolls;
  }

  /** With a fresh guess at the secrets, and at what the others choose. */
  private afterRoot(action: unknown): Position {
    const guess = this.context.scenario.game.view ? this.copier.sample() : this.root;
    return this.after(guess, this.seat, action, this.together && this.guessRound(guess, this.together));
  }

  /** Of a position just after a move that was chosen with `depth` plies to go. */
  private valueAfter(position: Position, depth: number, ply: number, floor: number, ceiling: number): number {
    return depth === 1 ? this.judge(position, ply) : this.search(position, depth - 1, ply, floor, ceiling);
  }

  /** Sorts the candidates, best first. A pass cut short still counts, since it began with the best of the pass before. */
  private searchRoot(candidates: Candidate[], depth: number): number {
    let best = -2 * WIN;
    let bestByRoll = new Array<number>(this.rolls).fill(best);
    this.sawHorizon = false;
    for (const candidate of candidates) candidate.value = undefined;
    for (const candidate of candidates) {
      let value: number;
      if (candidate.hasChance && this.rolls > 1) {
        const valueAt = this.valueOfRoll(() => this.afterRoot(candidate.action), depth, 1);
        const { isBetter, values } = compareByRoll(bestByRoll, valueAt);
        const mean = values.reduce((sum, each) => sum + each) / this.rolls;
        value = isBetter ? mean : Math.min(mean, best);
        if (isBetter) bestByRoll = values;
      } else {
        value = this.valueAfter(candidate.position, depth, 1, best, 2 * WIN);
        if (value > best) bestByRoll.fill(value);
      }
      if (this.nodes > this.limit) break;
      candidate.value = value;
      best = Math.max(best, value);
    }
    // An action that was not tried is worse than those that were, unless they all lose.
    const untried = best < DECIDED - WIN ? 0 : -2 * WIN;
    candidates.sort((a, b) => (b.value ?? untried) - (a.value ?? untried));
    return best;
  }

  /** Searches again with finished games valued by their scores. It may go past the budget, by one pass at most. */
  private breakTie(candidates: Candidate[], depth: number): void {
    this.goesByScore = true;
    this.limit = this.nodes + this.budget.nodes;
    this.searchRoot(candidates, depth);
  }

  /** The value of a state that is searched no further. */
  private judge(position: Position, ply: number): number {
    if (position.outcome !== undefined) return this.finalValue(position, position.outcome, ply);
    this.sawHorizon = true;
    return this.estimate(position);
  }

  private search(position: Position, depth: number, ply: number, floor: number, ceiling: number): number {
    const { context, simulator, killers, teams } = this;
    if (position.outcome !== undefined) return this.finalValue(position, position.outcome, ply);
    if (position.phase !== this.phase) return this.estimate(position);
    const turn = simulator.turn(position);
    const together = typeof turn === 'number' ? undefined : this.guessRound(position, turn);
    const mover = typeof turn === 'number' ? turn : turn.includes(this.seat) ? this.seat : turn[0];
    const actions = simulator.actions(position, mover);
    if (actions.length === 0) return this.estimate(position);

    const maximising =
      mover === this.seat || !context.hasRivals || (teams !== undefined && teams[mover] === teams[this.seat]);
    const first = indexIn(actions, killers[2 * ply]);
    let second = -1;
    let alpha = floor;
    let beta = ceiling;
    let best = -1;
    for (let at = -2; at < actions.length && alpha < beta && this.nodes <= this.limit; at++) {
      if (at === -1) second = indexIn(actions, killers[2 * ply + 1]);
      const index = at === -2 ? first : at === -1 ? second : at === first || at === second ? -1 : at;
      if (index === -1) continue;
      const draws = context.random.draws;
      const child = this.after(position, mover, actions[index], together);
      const hasChance = context.random.draws !== draws;
      this.sawChance ||= hasChance;
      const value =
        hasChance && this.rolls >> ply > 1
          ? this.meanOverChance(this.after.bind(this, position, mover, actions[index], together), depth, ply + 1)
          : this.valueAfter(child, depth, ply + 1, alpha, beta);
      if (maximising ? value <= alpha : value >= beta) continue;
      if (maximising) alpha = value;
      else beta = value;
      best = index;
    }
    if (best !== -1 && best !== first) {
      killers[2 * ply + 1] = killers[2 * ply];
      killers[2 * ply] = actions[best];
    }
    return maximising ? alpha : beta;
  }

  private after(position: Position, mover: number, action: unknown, together: Round | undefined): Position {
    const child = this.copier.copy(position);
    if (++this.nodes % METER_STEP === 0) this.meter.spend(METER_STEP);
    if (together === undefined) this.simulator.step(child, mover, action);
    else this.playRound(child, mover, action, together);
    return child;
  }

  private playRound(position: Position, mover: number, action: unknown, round: Round): void {
    const seats = round.map(({ seat }) => seat);
    const actions = round.map((guess) => (guess.seat === mover ? action : guess.action));
    this.simulator.stepAtOnce(position, seats, actions);
    this.meter.spend(round.length - 1);
  }

  /** Seats that choose at once cannot answer each other, so the others are given random actions. */
  private guessRound(position: Position, seats: readonly number[]): Round {
    return seats.flatMap((seat) => {
      const actions = this.simulator.actions(position, seat);
      return actions.length > 0 ? [{ seat, action: this.context.random.pick(actions) }] : [];
    });
  }

  private estimate(position: Position): number {
    return belowAnyWin(this.context.evaluate(position, this.seat));
  }

  /** A quicker win and a later loss are better. A win that all sides share is a draw. */
  private finalValue(position: Position, outcome: FinalOutcome, ply: number): number {
    const { context, seat } = this;
    const payoff = payoffs(context.scenario, outcome, this.payoffs)[seat];
    if (context.playsForScore) return belowAnyWin(payoff);
    this.firstPayoff ??= payoff;
    this.endsAlike &&= payoff === this.firstPayoff && context.breaksTiesByScore(outcome);
    if (this.goesByScore && payoff === this.firstPayoff) return belowAnyWin(context.standing(position, seat));
    if (payoff === 0) return ply - WIN;
    return context.hasRivals && payoff < 1 && payoff === evenShare(context.scenario, outcome) ? 0 : WIN * payoff - ply;
  }
}

function belowAnyWin(value: number): number {
  return Math.abs(value) > DECIDED ? Math.sign(value) * DECIDED : value;
}

/** As `indexOf`, which is not inlined, and so costs more than a short list does. */
function indexIn(actions: readonly unknown[], action: unknown): number {
  for (let at = 0; at < actions.length; at++) if (actions[at] === action) return at;
  return -1;
}

type Round = readonly { seat: number; action: unknown }[];

export function minimax(budget: MinimaxBudget): AgentMaker {
  return (scenario, random, meter) => {
    const search = new Minimax(new SearchContext(scenario, random, { stopsAtPhaseEnd: true }), budget, meter);
    return (actions, seat, match) => search.choose(actions, seat, match);
  };
}
