// What is on the table, and what can be counted from it. A card is its id.
import { cardsById, type Rules } from './rules.js';

export interface Player {
  hand: string[];
  /** Drawn from the end. */
  deck: string[];
  /** Face up. */
  discards: string[];
  /** The cards played this turn. */
  played: string[];
}

/** A further choice that a played card asks of a seat. */
export interface Prompt {
  type: 'trash' | 'gain' | 'take_back' | 'respond' | 'discard';
  seat: number;
  /** The card that asks. */
  card: string;
  /** How many more cards the seat may choose, or must discard. */
  left: number;
}

export interface State {
  /** The number of the turn that the current player is on, from 1. */
  turn: number;
  starter: number;
  current: number;
  step: 'play' | 'buy';
  actions: number;
  buys: number;
  coins: number;
  /** Answered in order, before the turn goes on. */
  prompts: Prompt[];
  supply: Record<string, number>;
  players: Player[];
  ended: 'top_pile' | 'empty_piles' | 'last_turn' | null;
}

export type Action =
  | { type: 'play' | 'buy' | 'trash' | 'gain' | 'take_back' | 'block' | 'discard'; card: string }
  | { type: 'play_coins' | 'end_turn' | 'decline' };

export function cardsOf({ hand, deck, discards, played }: Player): string[] {
  return [...hand, ...deck, ...discards, ...played];
}

export function pointsOf(player: Player, rules: Rules): number {
  return cardsOf(player).reduce((points, id) => points + cardsById(rules)[id].points, 0);
}

export function seatToAct({ prompts, current }: State): number {
  return prompts[0]?.seat ?? current;
}

/** Removes one copy of a card from a list, and returns the card. */
export function take(cards: string[], id: string): string {
  return cards.splice(cards.indexOf(id), 1)[0];
}
