// What a seat may see. Every gain is public, so only the hands and the order of the decks are secret.
import type { AgentContext, Context } from 'playproof';
import type { Rules } from './rules.js';
import { cardsOf, type Player, pointsOf, type State, take } from './state.js';

/** Copies by card. A card with no copies is left out. */
type Counts = Record<string, number>;

interface PublicPlayer {
  points: number;
  hand_size: number;
  deck_size: number;
  owned: Counts;
  discards: Counts;
  played: string[];
}

export interface View extends Omit<State, 'players'> {
  /** The seat's own hand, and what is left in its deck. Both are empty for a spectator. */
  hand: string[];
  deck: Counts;
  players: PublicPlayer[];
}

function countsOf(cards: string[]): Counts {
  const counts: Counts = {};
  for (const id of cards.toSorted()) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

function listOf(counts: Counts): string[] {
  return Object.entries(counts).flatMap(([id, copies]) => new Array<string>(copies).fill(id));
}

export function view({ players, ...open }: State, { seat, rules }: Context<Rules>): View {
  return {
    hand: players[seat]?.hand.toSorted() ?? [],
    deck: countsOf(players[seat]?.deck ?? []),
    ...open,
    players: players.map((player) => ({
      points: pointsOf(player, rules),
      hand_size: player.hand.length,
      deck_size: player.deck.length,
      owned: countsOf(cardsOf(player)),
      discards: countsOf(player.discards),
      played: player.played,
    })),
  };
}

export function imagine({ hand, deck, players, ...open }: View, { seat, random }: AgentContext<Rules>): State {
  const guess = (player: PublicPlayer, owner: number): Player => {
    const faceUp = { discards: listOf(player.discards), played: player.played };
    if (owner === seat) return { hand, deck: random.shuffle(listOf(deck)), ...faceUp };
    const unseen = listOf(player.owned);
    for (const id of [...faceUp.discards, ...faceUp.played]) take(unseen, id);
    random.shuffle(unseen);
    return { hand: unseen.slice(0, player.hand_size), deck: unseen.slice(player.hand_size), ...faceUp };
  };
  return { ...open, players: players.map(guess) };
}
