export type ProblemKind =
  | 'nondeterministic'
  | 'mutation'
  | 'bad_copy'
  | 'bad_state'
  | 'bad_action'
  | 'bad_outcome'
  | 'bad_imagine'
  | 'bad_settings'
  | 'bad_rules'
  | 'crash';

/** A broken promise, apart from the game in which it was seen. */
export interface Violation {
  kind: ProblemKind;
  /** Such as `apply` or `agents.careful`. */
  member?: string;
  /** Such as `state.hands[0]`. */
  path?: string;
  cause: string;
  fix: string;
  /** The game's own frames. */
  trace?: string[];
  /** For a mistake that shows in many places: what all its occurrences share. */
  identity?: string;
  /** A study of this game would give wrong figures in silence. A crash is not so, since a study reports it. */
  spoilsFigures?: boolean;
}

/** `turn` counts from 1, and 0 is the setup. */
export interface Occurrence extends Violation {
  seed: number;
  turn: number;
}

export type OnViolation = (violation: Violation) => void;

/** Ends a game that cannot go on past its violation. */
export class ContractError extends Error {
  constructor(readonly violation: Violation) {
    super(violation.cause);
  }
}

/** Equal for two occurrences of one mistake, whatever the values and the places in a list. */
export function identityOf({ kind, member, path, cause, trace, identity }: Violation): string {
  if (identity) return identity;
  const place = trace?.[0] ?? path?.replace(/\[.*?\]/g, '[]').split('.', 2) ?? cause.split(' ', 2);
  return `${kind} ${member} ${place}`;
}

/** Runs `attempt`, and reports the violation that ends it, if one does. */
export function reporting(report: OnViolation, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof ContractError)) throw error;
    report(error.violation);
  }
}
