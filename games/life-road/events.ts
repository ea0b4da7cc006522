// Only a money event holds an amount, or a word that depends on the economy. So the same seed and choices give
// the same other events, in the same order, under any economy.
import type { Career } from './careers.js';
import type { TileType } from './tile-row.js';

type Account = number | 'bank';

export type Reason =
  | 'starting_cash'
  | 'loan'
  | 'tuition'
  | 'house'
  | 'insurance'
  | 'stock'
  | 'salary'
  | 'child_bonus'
  | 'junction'
  | 'dividend'
  | 'tax'
  | 'bill'
  | 'windfall'
  | 'hazard'
  | 'life_tiles'
  | 'house_sale'
  | 'stock_sale'
  | 'millionaire_estates'
  | 'countryside_acres'
  | 'retirement_bonus'
  | 'loan_repayment';

export interface Payment {
  from: Account;
  to: Account;
  amount: number;
  reason: Reason;
  /** Why the money moved, for people. */
  text: string;
}

export interface MoneyEvent extends Payment {
  type: 'money';
}

/** What a player did before spinning, in words that follow their name. */
export interface ChoiceEvent {
  type: 'choice';
  seat: number;
  text: string;
}

export interface SpinEvent {
  type: 'spin';
  seat: number;
  value: number;
}

export interface MoveEvent {
  type: 'move';
  seat: number;
  from: number;
  /** Each tile that the car enters, up to the one where it halts. */
  path: number[];
}

/** A landing. The money events that come straight after it are its amounts. */
export interface CardEvent {
  type: 'card';
  seat: number;
  tile: number;
  kind: TileType;
  title: string;
  text: string;
  /** What the lander gained besides money, or holds that may spare them. Often empty. */
  note: string;
}

export interface JobOffersEvent {
  type: 'job_offers';
  seat: number;
  careers: readonly Career[];
}

export interface HouseOffersEvent {
  type: 'house_offers';
  seat: number;
  /** Indexes into the rules' houses. */
  houses: readonly number[];
}

export type RoadEvent =
  MoneyEvent | ChoiceEvent | SpinEvent | MoveEvent | CardEvent | JobOffersEvent | HouseOffersEvent;
