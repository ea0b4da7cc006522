import { drawIndex } from '../agents/draw.js';
import type { GuideMaker } from '../agents/search/guide.js';
import type { AgentMaker } from '../engine/playout.js';
import { valuedSeats } from './model.js';
import type { Policy } from './policy.js';
import { Earnings } from './reward.js';

/** Where play must be mixed, an action under this part of the best one's chance is taken to be a slip. */
const SLIP = 0.1;
/** A game this many times as long as usual may be going round in circles, which only a less likely action can end. */
const CIRCLING = 2;

/** Takes the action that the policy likes best, and chooses among near equals by chance. */
export function policyAgent(policy: Policy): AgentMaker {
  const { traits, model } = policy;
  return (_scenario, random, meter) => (actions, seat, match) => {
    if (actions.length === 1) return 0;
    const chances = policy.weigh(match.view(seat), seat, actions);
    meter.spend(Math.ceil(policy.work / traits.turnCost));
    if (match.turns <= CIRCLING * model.turns) sharpen(chances, actions.length, traits.needsMixing);
    return drawIndex(chances, actions.length, random);
  };
}

function sharpen(chances: Float64Array, count: number, needsMixing: boolean): void {
  let best = 0;
  for (let at = 0; at < count; at++) best = Math.max(best, chances[at]);
  for (let at = 0; at < count; at++) {
    let share = chances[at] / best;
    // The 16th power.
    if (!needsMixing) for (let squarings = 0; squarings < 4; squarings++) share *= share;
    chances[at] = needsMixing && share < SLIP ? 0 : share;
  }
}

/** Steers search by the policy, and judges a position by what has been earned and the value of what is to come. */
export function policyGuide(policy: Policy): GuideMaker {
  return ({ scenario, simulator }) => {
    const { players } = scenario;
    const earnings = new Earnings(scenario, policy.model.reward, policy.model.scale);
    const places = Math.min(players, valuedSeats(policy.traits.players));
    return {
      get cost() {
        return Math.ceil(policy.work / policy.traits.turnCost);
      },
      weigh: (view, seat, actions) => policy.weigh(view, seat, actions),
      judge(position, seat, turns, into) {
        Object.assign(into, earnings.read(simulator, position, turns, seat < 0));
        if (seat >= 0)
          for (let place = 0; place < places; place++) into[(seat + place) % players] += policy.value(place);
        return 0;
      },
    };
  };
}
