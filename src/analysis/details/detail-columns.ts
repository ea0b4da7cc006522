/** The columns that only games with details have. Those of a kind of choice are sums over the seats. */
export const DETAIL = {
  /** Of the turns that offered the kind and another: all, those that took it, and what chance would take. */
  offered: (kind: string): string => `choice_offered:${kind}`,
  taken: (kind: string): string => `choice_taken:${kind}`,
  byChance: (kind: string): string => `choice_by_chance:${kind}`,
  /** The most turns that offered any one kind that was ever offered beside it. */
  rivalOffers: (kind: string): string => `choice_rival_offers:${kind}`,
  /** The first round that offered it. */
  firstOffer: (kind: string): string => `choice_first_offer:${kind}`,
  /** The seats that took it, and the turn in which each first did. */
  takers: (kind: string): string => `choice_takers:${kind}`,
  firstTake: (kind: string): string => `choice_first_take:${kind}`,
  /** The times that the seat's score went up at once, minus those that it went down. */
  scored: (kind: string): string => `choice_scored:${kind}`,

  /** 1 where a seat ended with the tag, and 0 if it had not had it from the setup. */
  dealt: (tag: string): string => `dealt:${tag}`,
  /** The rest of the name is JSON: two tags of one family. The times that a seat with either beat one with the other, and that the first did. */
  pairMet: (pair: string): string => `pair_met:${pair}`,
  pairWon: (pair: string): string => `pair_won:${pair}`,
  /** 1 where a seat had several tags of this family. */
  several: (family: string): string => `several:${family}`,

  /** The most decisions that one seat made in one turn. */
  longestTurn: 'longest_turn',
  /** Only where the game hit its cap within one turn: the decisions of that turn, and the kinds among the last of them. */
  endlessTurn: 'endless_turn',
  inLoop: (kind: string): string => `in_loop:${kind}`,
  /** The rest of the name is JSON: a curve's name, whose it is, and the turn. */
  curve: (point: string): string => `curve:${point}`,
} as const;
