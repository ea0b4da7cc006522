// What is on the table, and who is winning a trick. A card is its id.
import { cardsById, type Rules } from './rules.js';

export interface Play {
  seat: number;
  card: string;
}

/** What everyone knows about a seat in this deal. */
export interface Player {
  /** Null until the seat has bid. */
  bid: number | null;
  tricks: number;
  /** The suits that it has failed to follow. */
  lacks: string[];
}

/** All that starts anew with each deal. */
export interface Deal {
  dealer: number;
  current: number;
  players: Player[];
  trick: Play[];
  last_trick: Play[];
  /** The cards of this deal's finished tricks. */
  gone: string[];
  hands: string[][];
}

export interface State extends Deal {
  /** From 1. */
  deal: number;
  first_dealer: number;
  total_tricks: number;
  /** By the name of the team. */
  points: Record<string, number>;
}

export type Action = { type: 'bid'; tricks: number } | { type: 'play'; card: string };

export const leftOf = (seat: number): number => (seat + 1) % 4;
export const partnerOf = (seat: number): number => (seat + 2) % 4;

/** The highest trump or, with no trump, the highest card of the suit led. */
export function winningPlay(trick: Play[], rules: Rules): Play {
  const cards = cardsById(rules);
  return trick.reduce((best, play) => {
    const [held, rival] = [cards[best.card], cards[play.card]];
    const beats = rival.suit === held.suit ? rival.rank > held.rank : rival.suit === rules.trumps;
    return beats ? play : best;
  });
}
