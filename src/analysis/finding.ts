import type { Estimate } from './estimate.js';

/** Worst first. */
export const FINDING_KINDS = [
  'crash',
  'stall',
  'dead_end',
  'endless_turn',
  'broken_stack',
  'difficulty_wall',
  'team_advantage',
  'seat_advantage',
  'dominant_action',
  'must_have',
  'combo',
  'lopsided_matchup',
  'tag_imbalance',
  'no_skill',
  'runaway_leader',
  'interaction',
  'useless_action',
  'inert_modifier',
  'few_distinct_games',
] as const;

/** A choice is almost never taken if it gets at most this share of the turns that offer it. */
export const ALMOST_NEVER = 0.05;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** Something that a designer can act on, how sure it is, and a game that shows it. */
export interface Finding<Game = string> {
  kind: FindingKind;
  /** The seat, team, tag, action, phase, modifier or scenario that it is about, if any. */
  subject: string | number | null;
  /** Names it for `--intended`. A result that Playproof 0.1.0 stored has neither this nor `advice`. */
  id?: string;
  /** What was seen; in a result, followed by the advice. */
  text: string;
  /** What to do about it. */
  advice?: string;
  /** A change that `balance` tried, and that cured it. */
  suggestion?: Suggestion;
  estimate: Estimate;
  /** A game that shows it: in a result, the command that plays it. */
  replay: Game;
  /** For a finding about balance: whether it held when a stronger agent played. */
  retest?: { agent: string; verdict: 'held' | 'did_not_hold' | 'unsettled'; estimate: Estimate };
  /** For a crash: the game's own frames. */
  trace?: string[];
  /** For a broken stack: the fewest of its modifiers that break the game. */
  smallest_stack?: string[];
  /** And those of them that cure it when they alone are taken out. */
  cured_by?: string[];
  /** Only where several seat counts were played. */
  players?: number;
}

interface Suggestion {
  /** The rule, as `--set` takes it. */
  key: string;
  before: number;
  after: number;
  /** The finding's estimate, measured again with the change. */
  estimate: Estimate;
}

export function findingId({ kind, subject }: Pick<Finding, 'kind' | 'subject'>): string {
  return subject === null ? kind : `${kind}:${subject}`;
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

/** Findings as a result gives them. */
export interface ReportedFindings extends Findings {
  /** Those that the designer has marked as meant. A result that Playproof 0.1.0 stored has no such list. */
  intended?: Finding[];
}
