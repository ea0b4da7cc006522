// A run in progress, and the sums that a player can do from it. A card is its id.
import type { Card, Foe } from './rules.js';

/** All that starts anew on each floor. */
export interface Fight {
  round: number;
  energy: number;
  block: number;
  strength: number;
  foe: Foe & { poison: number; weakened: number };
  hand: string[];
  /** Drawn from the end. */
  deck: string[];
  discards: string[];
  /** Kept from the discards until the round ends, so that no card can be drawn and played without end. */
  played: string[];
}

export interface State extends Fight {
  hero: string;
  health: number;
  max_health: number;
  /** From 1. The reward after a fight belongs to the floor of that fight. */
  floor: number;
  floors_cleared: number;
  total_rounds: number;
  /** Every card that the hero owns. */
  cards: string[];
  /** The rewards to pick from. Empty during a fight. */
  offer: string[];
}

export type Action = { type: 'play' | 'take'; card: string } | { type: 'end_round' | 'skip' };

/** What the foe will do at the end of this round, before block. */
export function foeAttack({ foe, round }: Fight): number {
  const roundsGone = round - 1;
  return Math.max(0, foe.attacks[roundsGone % foe.attacks.length] + foe.rage * roundsGone - foe.weakened);
}

export function damageOf(card: Card, { foe, strength }: Fight): number {
  return card.damage > 0 ? card.hits * Math.max(0, card.damage + strength - foe.armour) : 0;
}
