import { COLUMN } from '../analysis/columns.js';
import type { BatchResult } from '../runner/batch.js';
import { LostGame } from '../runner/local-runner.js';
import { openRunner } from '../runner/open-runner.js';
import type { KeptGame, Session } from './session.js';

/** The games behind findings and awards, by the command that each shows, in the order in which they were cited. */
export type Evidence = Map<string, KeptGame>;

/** Plays the cited games again, to record them. */
export async function gatherEvidence(session: Session): Promise<Evidence> {
  const { plan, options } = session.request;
  const evidence: Evidence = new Map();
  for (const loaded of new Set(session.cited.map(({ variant }) => variant.loaded))) {
    // A runner of its own keeps these games out of the study's counts and out of the store.
    const runner = await openRunner(loaded, { threads: 1, timeout: options.timeout });
    const stored = session.isPlaying ? undefined : await session.batchesOf(loaded);
    try {
      for (const { variant, ...example } of session.cited) {
        const command = variant.command(example);
        if (variant.loaded !== loaded || evidence.has(command)) continue;
        const order = variant.order(
          plan,
          example.matchup,
          [example.game],
          session.learnersOf(loaded).attachmentsOf(variant, example.matchup.agents),
        );
        const played = await runner.play({ ...order, keepReplays: true });
        // Another version's agents may have played the seed differently.
        const before = (await stored?.play(order, variant.caption(example.matchup))) ?? played;
        if (played.replays && fingerprintOf(played) === fingerprintOf(before))
          evidence.set(command, { game: loaded.game, replay: played.replays[0] });
      }
    } catch (error) {
      // A result is worth more than its replays, and a report says which of them it lacks.
      if (!(error instanceof LostGame)) throw error;
    } finally {
      await runner.close();
    }
  }
  return evidence;
}

function fingerprintOf({ games }: BatchResult): number | undefined {
  return games.columns.get(COLUMN.fingerprint)?.[0];
}
