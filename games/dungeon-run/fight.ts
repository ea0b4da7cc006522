// One fight: rounds of playing cards, each ended by the foe's attack.
import type { PlayContext } from 'playproof';
import type { Card, Rules } from './rules.js';
import { damageOf, type Fight, foeAttack, type State } from './state.js';

type Ctx = PlayContext<Rules>;

// Each floor has its own streams, so a change to one floor leaves the luck of the others as it was.
export function newFight(floor: number, cards: string[], { rules, random, emit }: Ctx): Fight {
  const foe = random.stream(`foe:${floor}`).pick(rules.foes.filter((each) => each.floor === floor));
  emit?.({ type: 'floor', floor, foe: foe.id, health: foe.health });
  return {
    round: 0,
    energy: 0,
    block: 0,
    strength: 0,
    foe: { ...foe, attacks: [...foe.attacks], poison: 0, weakened: 0 },
    hand: [],
    deck: [],
    discards: [...cards],
    played: [],
  };
}

export function startRound(state: State, ctx: Ctx): void {
  state.round++;
  state.total_rounds++;
  state.energy = ctx.rules.energy;
  state.block = 0;
  state.discards.push(...state.played.splice(0), ...state.hand.splice(0));
  draw(state, ctx.rules.hand_size, ctx);
  ctx.emit?.({ type: 'round', round: state.round, attack: foeAttack(state) });
}

export function playCard(state: State, card: Card, ctx: Ctx): void {
  const { foe, hand } = state;
  state.played.push(...hand.splice(hand.indexOf(card.id), 1));
  foe.health = Math.max(0, foe.health - damageOf(card, state));
  foe.poison += card.poison;
  foe.weakened += card.weaken;
  state.energy += card.energy - card.cost;
  state.block += card.block;
  state.strength += card.strength;
  draw(state, card.cards, ctx);
  ctx.emit?.({ type: 'play', card: card.id, block: state.block, foe: foe.id, health: foe.health });
}

export function endRound(state: State, ctx: Ctx): void {
  const { foe } = state;
  foe.health = Math.max(0, foe.health - foe.poison);
  if (foe.poison > 0) ctx.emit?.({ type: 'poison', foe: foe.id, health: foe.health });
  if (foe.health === 0) return;

  const damage = Math.min(state.health, Math.max(0, foeAttack(state) - state.block));
  state.health -= damage;
  ctx.emit?.({ type: 'attack', foe: foe.id, damage, health: state.health });
  if (state.health > 0) startRound(state, ctx);
}

function draw({ hand, deck, discards, floor }: State, count: number, { random }: Ctx): void {
  for (let drawn = 0; drawn < count; drawn++) {
    if (deck.length === 0) deck.push(...random.stream(`deck:${floor}`).shuffle(discards.splice(0)));
    hand.push(...deck.splice(-1));
  }
}
