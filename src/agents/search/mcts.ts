import type { Match } from '../../engine/match.js';
import type { Meter } from '../../engine/meter.js';
import type { AgentMaker } from '../../engine/playout.js';
import { deriveSeed, fold } from '../../engine/random.js';
import { hashOfView } from './observation.js';
import { Rollout } from './rollout.js';
import { SearchContext } from './search-context.js';

/** UCB1's constant, for rewards from 0 to 1. */
const EXPLORATION = 0.7;

/** What one seat has learned about one action at one point of the tree. */
class Arm {
  visits = 0;
  /** The visits to the node in which this action was legal, which stand in for the node's own in UCB1. */
  offered = 0;
  reward = 0;
  score = 0;
  child: TreeNode | undefined = undefined;
}

class TreeNode {
  /** Arms by the index of their action, where no chance or secret lies on the way here and the actions never vary. */
  fixed: { actions: readonly unknown[]; arms: Arm[] } | undefined = undefined;
  /** Otherwise arms by seat and by the action itself. */
  varying: (Map<unknown, Arm> | undefined)[] | undefined = undefined;
  /** After a round of seats that chose at once, the next node by all of their choices. */
  rounds: Map<string, TreeNode> | undefined = undefined;
  /** Beside the varying arms, those for each thing that the seat has been seen to know here. */
  byView: Map<number, Map<unknown, Arm>> | undefined = undefined;
}

/**
 * Monte Carlo tree search over actions rather than states, so that one tree serves every roll of the dice and every
 * guess at what is hidden (information-set MCTS: Cowling, Powley and Whitehouse, 2012). Where a seat comes to see
 * the same thing again, it also learns what is best just then, so that it plans on what it will find out. Seats that
 * choose at once each have arms of their own, and none sees another's choice (decoupled UCT).
 */
class Mcts {
  private readonly rollout: Rollout;
  private readonly pulled: Arm[] = [];
  private readonly pulledBy: number[] = [];
  private pulls = 0;
  private rootActions: readonly unknown[] = [];
  private rootArms: Arm[] = [];
  private seat = 0;
  /** The fewest turns in which a simulation has ended the game. No win is looked for sooner. */
  private shortestGame = 0;
  // Scores have no fixed scale, so they are judged against the range of those seen for this move.
  private lowestScore = 0;
  private highestScore = 0;
  /** Undefined unless the simulations of this move share their luck. */
  private luckSeed: number | undefined = undefined;

  constructor(
    private readonly context: SearchContext,
    private readonly simulations: number,
    private readonly meter: Meter,
  ) {
    this.rollout = new Rollout(context);
  }

  choose(actions: readonly unknown[], seat: number, match: Match): number {
    if (actions.length === 1) return 0;
    const { rollout, context } = this;
    const root = new TreeNode();
    this.seat = seat;
    this.rootActions = context.observe(match, seat, actions);
    this.rootArms = actions.map(() => new Arm());
    this.shortestGame = Number.POSITIVE_INFINITY;
    rollout.forgetValues();
    this.lowestScore = Number.POSITIVE_INFINITY;
    this.highestScore = Number.NEGATIVE_INFINITY;
    this.luckSeed =
      context.playsForScore || (!context.hasRivals && rollout.goesByScore) ? context.random.int(2 ** 32) : undefined;
    for (let simulation = 0; simulation < this.simulations; simulation++) {
      rollout.begin();
      this.descend(root);
      rollout.finish(seat);
      if (rollout.position.outcome) this.shortestGame = Math.min(this.shortestGame, rollout.turns);
      for (let at = 0; at < this.pulls; at++) {
        this.pulled[at].visits++;
        this.pulled[at].reward += rollout.rewards[this.pulledBy[at]];
      }
      if (rollout.goesByScore) this.addScores();
      this.meter.spend(rollout.turns);
    }
    return this.mostVisited();
  }

  private addScores(): void {
    for (let at = 0; at < this.pulls; at++) {
      const score = this.rollout.scores[this.pulledBy[at]];
      this.pulled[at].score += score;
      this.lowestScore = Math.min(this.lowestScore, score);
      this.highestScore = Math.max(this.highestScore, score);
    }
  }

  /** From 0 to 1. The arm must have been visited. */
  private meanOf(arm: Arm): number {
    const range = this.highestScore - this.lowestScore;
    if (!this.rollout.goesByScore || !(range > 0)) return arm.reward / arm.visits;
    return (arm.score / arm.visits - this.lowestScore) / range;
  }

  /** Plays down the tree until it tries something new. */
  private descend(root: TreeNode): void {
    const { rollout } = this;
    const { simulator, random, scenario } = this.context;
    let node: TreeNode | undefined = root;
    let isFixed = scenario.game.view === undefined;
    this.pulls = 0;
    while (node !== undefined && !rollout.isOver) {
      const turn = simulator.turn(rollout.position);
      if (typeof turn !== 'number') {
        node = this.stepAtOnce(node, [...turn]);
        isFixed = false;
        continue;
      }
      const isOwnRoot = rollout.turns === 0;
      if (isFixed && !isOwnRoot && node.fixed === undefined) node.fixed = this.fix(turn);
      const fixed = isFixed ? node.fixed : undefined;
      const actions = isOwnRoot ? this.rootActions : (fixed?.actions ?? rollout.actions(turn));
      if (actions.length === 0) return;
      const arms = isOwnRoot ? this.rootArms : (fixed?.arms ?? armsFor(node, turn, actions));
      const index = isOwnRoot || fixed ? this.pull(arms, turn) : this.pullKnowing(node, turn, actions, arms);
      // The nth visit to each action gets the same luck, which would otherwise hide a small gain in a long sum.
      if (isOwnRoot && this.luckSeed !== undefined) random.reseed(deriveSeed(this.luckSeed, arms[index].visits));
      const draws = random.draws;
      rollout.playTurn(turn, actions[index]);
      isFixed &&= random.draws === draws;
      const arm: Arm = arms[index];
      if (arm.visits > 0) arm.child ??= new TreeNode();
      node = arm.child;
    }
  }

  /** Actions that are objects are not kept, since they may be parts of a state that play goes on to change. */
  private fix(seat: number): TreeNode['fixed'] {
    const actions = this.rollout.actions(seat);
    if (actions.some((action) => typeof action === 'object')) return undefined;
    return { actions: actions.slice(), arms: actions.map(() => new Arm()) };
  }

  private stepAtOnce(node: TreeNode, seats: readonly number[]): TreeNode | undefined {
    const { rollout } = this;
    const chosen: unknown[] = [];
    let path = '';
    for (const seat of seats) {
      const isOwnRoot = rollout.turns === 0 && seat === this.seat;
      const actions = isOwnRoot ? this.rootActions : rollout.actions(seat);
      if (actions.length === 0) return undefined;
      const action = actions[this.pull(isOwnRoot ? this.rootArms : armsFor(node, seat, actions), seat)];
      chosen.push(action);
      if (actions.length > 1) path += `${seat}:${keyOf(action)},`;
    }
    rollout.playAtOnce(seats, chosen);
    node.rounds ??= new Map();
    const next = node.rounds.get(path);
    if (next === undefined) node.rounds.set(path, new TreeNode());
    return next;
  }

  /** Goes by what the seat sees now, if it has seen that here before, and otherwise by the shared arms alone. */
  private pullKnowing(node: TreeNode, seat: number, actions: readonly unknown[], shared: readonly Arm[]): number {
    const winning = this.rollout.turns + 1 >= this.shortestGame ? this.rollout.sureWin(seat, actions) : -1;
    if (winning >= 0) {
      this.pull([shared[winning]], seat);
      return winning;
    }
    if (actions.length === 1 || shared.some(({ visits }) => visits === 0)) return this.pull(shared, seat);
    const view = fold(hashOfView(this.context.simulator.view(this.rollout.position, seat)), seat);
    node.byView ??= new Map();
    const known = node.byView.get(view);
    if (!known) node.byView.set(view, new Map());
    const own = armsIn(known ?? (node.byView.get(view) as Map<unknown, Arm>), actions);
    const index = known ? this.bestKnowing(own, shared) : this.bestOf(shared);
    for (let at = 0; at < own.length; at++) (known ? shared : own)[at].offered++;
    this.note(own[index], seat);
    this.note(shared[index], seat);
    return index;
  }

  /** UCB1, in which each arm starts from one visit that is worth the mean of its shared arm. */
  private bestKnowing(own: readonly Arm[], shared: readonly Arm[]): number {
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    for (const [index, arm] of own.entries()) {
      arm.offered++;
      const sum = this.meanOf(shared[index]) + (arm.visits > 0 ? this.meanOf(arm) * arm.visits : 0);
      const bound = sum / (arm.visits + 1) + EXPLORATION * Math.sqrt(Math.log(arm.offered) / (arm.visits + 1));
      if (bound > bestBound) [best, bestBound] = [index, bound];
    }
    return best;
  }

  private pull(arms: readonly Arm[], seat: number): number {
    const best = this.bestOf(arms);
    this.note(arms[best], seat);
    return best;
  }

  private note(arm: Arm, seat: number): void {
    this.pulled[this.pulls] = arm;
    this.pulledBy[this.pulls++] = seat;
  }

  /** UCB1. Untried arms come first, and ties fall at random. */
  private bestOf(arms: readonly Arm[]): number {
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    let ties = 0;
    let offered = 0;
    let logOffered = 0;
    for (let index = 0; index < arms.length; index++) {
      const arm = arms[index];
      arm.offered++;
      let bound = Number.POSITIVE_INFINITY;
      if (arm.visits > 0) {
        if (arm.offered !== offered) {
          offered = arm.offered;
          logOffered = Math.log(offered);
        }
        bound = this.meanOf(arm) + EXPLORATION * Math.sqrt(logOffered / arm.visits);
      }
      if (bound > bestBound) {
        best = index;
        bestBound = bound;
        ties = 1;
      } else if (bound === bestBound && this.context.random.int(++ties) === 0) {
        best = index;
      }
    }
    return best;
  }

  private mostVisited(): number {
    const arms = this.rootArms;
    const order = this.context.random.shuffle(arms.map((_arm, index) => index));
    return order.reduce((best, index) => {
      const lead = arms[index].visits - arms[best].visits || this.meanOf(arms[index]) - this.meanOf(arms[best]);
      return lead > 0 ? index : best;
    });
  }
}

function keyOf(action: unknown): unknown {
  return typeof action === 'object' ? JSON.stringify(action) : action;
}

function armsFor(node: TreeNode, seat: number, actions: readonly unknown[]): Arm[] {
  node.varying ??= [];
  node.varying[seat] ??= new Map();
  return armsIn(node.varying[seat], actions);
}

function armsIn(known: Map<unknown, Arm>, actions: readonly unknown[]): Arm[] {
  return actions.map((action) => {
    const key = keyOf(action);
    const arm = known.get(key) ?? new Arm();
    if (arm.offered === 0) known.set(key, arm);
    return arm;
  });
}

export function mcts(simulations: number): AgentMaker {
  return (scenario, random, meter) => {
    const search = new Mcts(new SearchContext(scenario, random), simulations, meter);
    return (actions, seat, match) => search.choose(actions, seat, match);
  };
}
