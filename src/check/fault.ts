export type ProblemKind =
  'nondeterministic' | 'mutation' | 'bad_copy' | 'bad_state' | 'bad_action' | 'bad_outcome' | 'bad_imagine' | 'crash';

/** A broken promise, apart from the game in which it was seen. */
export interface Fault {
  kind: ProblemKind;
  /** Such as `apply` or `agents.careful`. */
  member?: string;
  /** Such as `state.hands[0]`. */
  path?: string;
  cause: string;
  mend: string;
  /** The game's own frames. */
  trace?: string[];
  /** For a mistake that shows in many places: what all its sightings share. */
  identity?: string;
}

/** `turn` counts from 1, and 0 is the setup. */
export interface Sighting extends Fault {
  seed: number;
  turn: number;
}

export type Report = (fault: Fault) => void;

/** Ends a game that cannot go on past its fault. */
export class Broken extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}

/** Equal for two sightings of one mistake, whatever the values and the places in a list. */
export function identityOf({ kind, member, path, cause, trace, identity }: Fault): string {
  if (identity) return identity;
  const place = trace?.[0] ?? path?.replace(/\[.*?\]/g, '[]').split('.', 2) ?? cause.split(' ', 2);
  return `${kind} ${member} ${place}`;
}

/** Runs `attempt`, and reports the fault that ends it, if one does. */
export function reporting(report: Report, attempt: () => void): void {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof Broken)) throw error;
    report(error.fault);
  }
}
