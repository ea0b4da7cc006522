import type { ZodObject } from 'zod';
import type { GameSource } from '../input/load-game.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import type { Incomplete } from './missing-games.js';
import type { StudyOptions } from './options.js';
import type { Plan } from './plan.js';
import { type KeptGame, type Services, Session, type StudyRequest } from './session.js';

/** A request that has not yet been planned. */
export type Loaded<Options extends StudyOptions> = Omit<StudyRequest<Options>, 'command' | 'plan'> &
  Pick<Plan, 'storedBest'>;

/** One kind of study, such as `run`. */
export interface StudyKind<Options extends StudyOptions, Result extends Incomplete> {
  command: string;
  options: ZodObject;
  /** Reads the user's files, for a study that needs more than one game under one set of rules. */
  load?(games: readonly GameSource[], options: Options): Promise<Loaded<Options>>;
  /** Plays the games of the plan, and judges them. */
  study(session: Session<Options>): Promise<Result>;
}

/** Replays that a report shows, and that the result does not hold. */
export interface ReplaysWanted {
  /** Those that the result cites. */
  evidence?: boolean;
  /** Every game that was asked for. */
  kept?: boolean;
}

export interface Performed<Result> {
  result: Result;
  evidence: Evidence;
  kept: KeptGame[];
}

/** Carries out a planned study, whether it is new, resumed, or only read from a store. */
export async function perform<Options extends StudyOptions, Result extends Incomplete>(
  kind: StudyKind<Options, Result>,
  request: StudyRequest<Options>,
  services: Services,
  wanted: ReplaysWanted,
): Promise<Performed<Result>> {
  const session = new Session(request, services);
  if (wanted.kept) session.kept = [];
  try {
    const result = session.missing.mark(await kind.study(session));
    if (session.isPlaying && session.missing.isEmpty) session.run?.finish(result);
    return { result, evidence: wanted.evidence ? await gatherEvidence(session) : new Map(), kept: session.kept ?? [] };
  } finally {
    await session.close();
  }
}
