// The run: a fight on each floor, and a reward between fights.
import type { Context, Outcome, PlayContext } from 'playproof';
import { endRound, newFight, playCard, startRound } from './fight.js';
import { cardsById, lastFloor, type Rules } from './rules.js';
import type { Action, State } from './state.js';

type Ctx = PlayContext<Rules>;

export function setup(ctx: Ctx): State {
  const { rules, random, emit } = ctx;
  const hero = random.stream('hero').pick(rules.heroes);
  const cards = [...rules.cards.flatMap(({ id, start }) => new Array<string>(start).fill(id)), ...hero.cards];
  emit?.({ type: 'hero', hero: hero.id, health: hero.health });
  const state: State = {
    hero: hero.id,
    health: hero.health,
    max_health: hero.health,
    floor: 1,
    floors_cleared: 0,
    total_rounds: 0,
    cards,
    offer: [],
    ...newFight(1, cards, ctx),
  };
  startRound(state, ctx);
  return state;
}

/** Playproof calls this when `floor` has changed, so the events of a new fight count towards its own phase. */
export function startFloor(state: State, ctx: Ctx): void {
  Object.assign(state, newFight(state.floor, state.cards, ctx));
  startRound(state, ctx);
}

export function actions({ foe, offer, hand, energy }: State, { rules }: Context<Rules>): Action[] {
  if (foe.health === 0) return [...offer.map((card): Action => ({ type: 'take', card })), { type: 'skip' }];
  const playable = rules.cards.filter(({ id, cost }) => hand.includes(id) && cost <= energy);
  return [...playable.map(({ id }): Action => ({ type: 'play', card: id })), { type: 'end_round' }];
}

export function apply(state: State, action: Action, ctx: Ctx): void {
  if (action.type === 'take' || action.type === 'skip') {
    if (action.type === 'take') state.cards.push(action.card);
    ctx.emit?.(action);
    state.offer = [];
    state.floor++;
    return;
  }
  if (action.type === 'play') playCard(state, cardsById(ctx.rules)[action.card], ctx);
  else endRound(state, ctx);
  // With no card that can be played, there is nothing to ask.
  while (state.health > 0 && state.foe.health > 0 && actions(state, ctx).length === 1) endRound(state, ctx);
  if (state.foe.health === 0) clearFloor(state, ctx);
}

function clearFloor(state: State, { rules, random, emit }: Ctx): void {
  state.floors_cleared++;
  emit?.({ type: 'cleared', floor: state.floor });
  if (state.floor === lastFloor(rules)) return;
  state.health = Math.min(state.max_health, state.health + rules.rest);
  const rewards = rules.cards.filter(({ type }) => type === 'reward').map(({ id }) => id);
  state.offer = random.stream(`reward:${state.floor}`).shuffle(rewards).slice(0, rules.offer_size);
}

export function outcome({ health, floors_cleared }: State, { rules }: Context<Rules>): Outcome | undefined {
  if (health === 0) return { winners: [], reason: 'knockout' };
  return floors_cleared === lastFloor(rules) ? { winners: [0], reason: 'last_floor_cleared' } : undefined;
}
