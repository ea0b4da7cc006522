import type { Ending } from '../engine/match.js';

export type RowEnding = Ending | 'next_phase';

/** How a game or a phase ended. Stores hold the index in this list, so it can only be added to. */
export const ROW_ENDINGS: readonly RowEnding[] = [
  'win',
  'draw',
  'loss',
  'no_legal_actions',
  'max_turns',
  'error',
  'next_phase',
  'scored',
];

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
  score: (seat: number): string => `metric:score.${seat}`,
  /** 1 where the game ended for this reason. */
  reason: (reason: string): string => `reason:${reason}`,
  /** The team's part of the win, in the games that had the team; and the same in those that somebody won. */
  teamWin: (team: string): string => `metric:team_win_rate.${team}`,
  teamShare: (team: string): string => `team_share:${team}`,
  teamCount: 'teams',
  /** A hash of which seats were in which team at the end. */
  teamSeats: 'team_seats',
  /** The number of the team in which the seat began. */
  startingTeam: (seat: number): string => `starting_team:${seat}`,
  seatTurns: (seat: number): string => `turns:${seat}`,
  timeouts: (seat: number): string => `timeouts:${seat}`,
  /** The seats that had the tag, and their part of the win. */
  had: (tag: string): string => `had:${tag}`,
  won: (tag: string): string => `won:${tag}`,
  /** What those seats lacked of a whole win, where they shared one. */
  wonRest: (tag: string): string => `won_rest:${tag}`,
  /** The total of their scores, in a game that is played for score. */
  scored: (tag: string): string => `scored:${tag}`,
  /** Of the turns that offered this kind of action and another: all, those that took it, and what chance would take. */
  offered: (kind: string): string => `offered:${kind}`,
  taken: (kind: string): string => `taken:${kind}`,
  byChance: (kind: string): string => `by_chance:${kind}`,

  // The rest are worked out from those above, as a column set is tallied.
  ended: (ending: RowEnding): string => `ended:${ending}`,
  /** The mean part of the win, over the seats that the agent held. */
  agentWin: (agent: string): string => `agent:${agent}`,
  agentScore: (agent: string): string => `agent_score:${agent}`,
  /** What the seat lacked of a whole win, where it shared one. With `win`, that counts it among the winners. */
  winRest: (seat: number): string => `win_rest:${seat}`,
  /** The mean over the seats of the score squared, which gives the spread of scores. */
  squaredScore: 'squared_score',
  band: (component: string, metric: string): string => `band:${component}:${metric}`,
  /** The game's fun but for fairness, by which the best game of a set is found. */
  merit: 'merit',
} as const;
