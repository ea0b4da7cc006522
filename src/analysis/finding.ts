import type { Estimate } from './estimate.js';

/** Worst first. */
const FINDING_KINDS = [
  'crash',
  'stall',
  'dead_end',
  'broken_stack',
  'team_advantage',
  'seat_advantage',
  'dominant_action',
  'tag_imbalance',
  'no_skill',
  'runaway_leader',
  'interaction',
  'useless_action',
  'inert_modifier',
  'few_distinct_games',
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** Something that a designer can act on, how sure it is, and a game that shows it. */
export interface Finding<Game = string> {
  kind: FindingKind;
  /** The seat, team, tag, action, modifier or scenario that it is about, if any. */
  subject: string | number | null;
  text: string;
  estimate: Estimate;
  /** A game that shows it: in a result, the command that plays it. */
  replay: Game;
  /** For a finding about balance: whether it held when a stronger agent played. */
  retest?: { agent: string; verdict: 'held' | 'did_not_hold' | 'unsettled'; estimate: Estimate };
  /** For a crash: the game's own frames. */
  trace?: string[];
  /** For a broken stack: the fewest of its modifiers that break the game. */
  smallest_stack?: string[];
}

export interface Findings<Game = string> {
  findings: Finding<Game>[];
  /** What looks large enough to matter, but could still be chance. */
  unsettled: Finding<Game>[];
}

/** The sort is stable, so findings of one kind keep the order in which they were ranked. */
export function worstFirst<Game>(findings: readonly Finding<Game>[]): Finding<Game>[] {
  return findings.toSorted((a, b) => FINDING_KINDS.indexOf(a.kind) - FINDING_KINDS.indexOf(b.kind));
}
