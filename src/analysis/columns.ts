import { ENDINGS } from '../engine/match.js';

/** How a game or a phase ended. A column set holds the index in this list. */
export const ROW_ENDINGS = [...ENDINGS, 'next_phase'] as const;
export type RowEnding = (typeof ROW_ENDINGS)[number];

/** The name of every column that a column set can have. */
export const COLUMN = {
  /** The game's number in its matchup. */
  game: 'game',
  phase: 'phase',
  ending: 'ending',
  /** A hash of the game's actions and chance. */
  fingerprint: 'fingerprint',
  /** A hash of the final scores. */
  standing: 'standing',
  /** The turns with more than one legal action. */
  choices: 'choices',
  metric: (name: string): string => `metric:${name}`,
  /** The seat's part of the win. */
  win: (seat: number): string => `win:${seat}`,
  seatTurns: (seat: number): string => `turns:${seat}`,
  timeouts: (seat: number): string => `timeouts:${seat}`,
  /** The seats that had the tag, and their part of the win. */
  had: (tag: string): string => `had:${tag}`,
  won: (tag: string): string => `won:${tag}`,
  /** Of the turns that offered this kind of action and another: all, those that took it, and what chance would take. */
  offered: (kind: string): string => `offered:${kind}`,
  taken: (kind: string): string => `taken:${kind}`,
  byChance: (kind: string): string => `by_chance:${kind}`,

  // The rest are worked out from those above, as a column set is tallied.
  ended: (ending: RowEnding): string => `ended:${ending}`,
  /** The mean part of the win, over the seats that the agent held. */
  agentWin: (agent: string): string => `agent:${agent}`,
  band: (component: string, metric: string): string => `band:${component}:${metric}`,
  /** The game's fun but for fairness, by which the best game of a set is found. */
  merit: 'merit',
} as const;
