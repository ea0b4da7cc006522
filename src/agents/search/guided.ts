import type { Match } from '../../engine/match.js';
import type { Meter } from '../../engine/meter.js';
import type { AgentMaker } from '../../engine/playout.js';
import { NO_POSITION } from '../../engine/position.js';
import { deriveSeed, fold } from '../../engine/random.js';
import { drawIndex } from '../draw.js';
import type { Guide, GuideMaker } from './guide.js';
import { hashOfView } from './observation.js';
import { SearchContext } from './search-context.js';

const EXPLORATION = 1.25;
/** However sure the guide is, all actions share this much of the chance, so that search can correct it. */
const DOUBT = 0.2;

/** One seat's choice, as far as that seat can tell it from any other. */
class SearchNode {
  visits = 0;
  readonly priors: number[];
  readonly tries: number[];
  readonly sums: number[];
  total = 0;

  constructor(
    readonly seat: number,
    chances: ArrayLike<number>,
    count: number,
  ) {
    this.priors = Array.from({ length: count }, (_none, at) => (1 - DOUBT) * chances[at] + DOUBT / count);
    this.tries = new Array<number>(count).fill(0);
    this.sums = new Array<number>(count).fill(0);
  }
}

/**
 * Tree search that a guide steers and judges (PUCT: Silver and others, 2017). Decisions are told apart by what their seat
 * sees, so each seat plans on all that it will learn and on nothing else, and chance is averaged.
 */
class GuidedSearch {
  private readonly decisions = new Map<number, SearchNode>();
  private readonly path: [SearchNode, number][] = [];
  private readonly values: number[];
  private position = NO_POSITION;
  private turns = 0;
  // Values have no fixed scale, so they are judged against the range of those seen for this move.
  private lowest = 0;
  private highest = 0;

  constructor(
    private readonly context: SearchContext,
    private readonly guide: Guide,
    private readonly simulations: number,
    private readonly meter: Meter,
  ) {
    this.values = new Array<number>(context.scenario.players).fill(0);
  }

  choose(legal: readonly unknown[], seat: number, match: Match): number {
    if (legal.length === 1) return 0;
    const { context, guide, values } = this;
    const { random } = context;
    const root = new SearchNode(seat, guide.weigh(match.view(seat), seat, legal), legal.length);
    const actions = context.observe(match, seat, legal);
    const luckSeed = random.int(2 ** 32);
    this.decisions.clear();
    this.lowest = Number.POSITIVE_INFINITY;
    this.highest = Number.NEGATIVE_INFINITY;
    for (let simulation = 0; simulation < this.simulations; simulation++) {
      const index = this.select(root);
      // The nth try of each action gets the same luck, so that luck cancels.
      random.reseed(deriveSeed(luckSeed, root.tries[index]));
      this.position = context.copier.sample();
      this.turns = 0;
      this.path.length = 0;
      this.path.push([root, index]);
      const last = this.descend(seat, actions[index]);
      const judged = guide.judge(this.position, last, match.turns + this.turns, values);
      for (const [decision, chosen] of this.path) this.learn(decision, chosen, values[decision.seat]);
      this.meter.spend(2 * this.turns + judged + guide.cost);
    }
    const order = random.shuffle(legal.map((_action, index) => index));
    return order.reduce((best, at) =>
      (root.tries[at] - root.tries[best] || root.sums[at] - root.sums[best]) > 0 ? at : best,
    );
  }

  /** Plays on until a seat meets a decision that is new. Returns that seat, or -1 if the game ended first. */
  private descend(rootSeat: number, rootAction: unknown): number {
    const { position } = this;
    const { simulator, turnsLeft } = this.context;
    while (!position.outcome && this.turns < turnsLeft) {
      const turn = simulator.turn(position);
      const seats = typeof turn === 'number' ? [turn] : [...turn];
      const chosen: unknown[] = [];
      for (const seat of seats) {
        const actions = this.turns === 0 && seat === rootSeat ? [rootAction] : simulator.actions(position, seat);
        if (actions.length === 0) return -1;
        const index = actions.length === 1 ? 0 : this.decide(seat, actions);
        if (index < 0) return seat;
        chosen.push(actions[index]);
      }
      if (seats.length === 0) return -1;
      if (typeof turn === 'number') simulator.step(position, turn, chosen[0]);
      else simulator.stepAtOnce(position, seats, chosen);
      this.turns += seats.length;
    }
    return -1;
  }

  /** Returns -1 at a new decision. The root's own round is the exception, since it must be played to learn anything. */
  private decide(seat: number, actions: readonly unknown[]): number {
    const view = this.context.simulator.view(this.position, seat);
    const key = fold(fold(fold(hashOfView(view), seat), this.turns), actions.length);
    let decision = this.decisions.get(key);
    if (decision?.priors.length !== actions.length) {
      decision = new SearchNode(seat, this.guide.weigh(view, seat, actions), actions.length);
      this.decisions.set(key, decision);
      if (this.turns > 0) return -1;
    }
    const index =
      this.turns === 0 ? drawIndex(decision.priors, actions.length, this.context.random) : this.select(decision);
    this.path.push([decision, index]);
    return index;
  }

  private select({ visits, priors, tries, sums, total }: SearchNode): number {
    const range = this.highest > this.lowest ? this.highest - this.lowest : 1;
    const mean = visits > 0 ? total / visits : 0;
    const reach = EXPLORATION * Math.sqrt(visits + 1);
    let best = 0;
    let bestBound = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < priors.length; at++) {
      const gain = tries[at] > 0 ? (sums[at] / tries[at] - mean) / range : 0;
      const bound = gain + (reach * priors[at]) / (1 + tries[at]);
      if (bound > bestBound) [best, bestBound] = [at, bound];
    }
    return best;
  }

  private learn(decision: SearchNode, chosen: number, value: number): void {
    decision.visits++;
    decision.total += value;
    decision.tries[chosen]++;
    decision.sums[chosen] += value;
    if (decision.seat !== this.path[0][0].seat) return;
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
  }
}

export function guidedSearch(simulations: number, guideMaker: GuideMaker): AgentMaker {
  return (scenario, random, meter) => {
    const context = new SearchContext(scenario, random);
    const search = new GuidedSearch(context, guideMaker(context), simulations, meter);
    return (actions, seat, match) => search.choose(actions, seat, match);
  };
}
