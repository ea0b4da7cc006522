import type { Game } from '../engine/game.js';
import type { Replay } from '../engine/replay.js';
import type { BatchOrder } from '../runner/batch.js';
import { openRunner } from '../runner/open-runner.js';
import { LostGame } from '../runner/threads.js';
import type { Study } from './study.js';

export interface KeptGame {
  game: Game;
  replay: Replay;
}

/** The games behind findings and awards, by the command that plays each, in the order in which they were cited. */
export type Evidence = Map<string, KeptGame>;

/** Plays again the games that these cite, if the study issued their commands. Without `evidence`, nobody wants them. */
export async function gatherEvidence(
  study: Study,
  citing: readonly { replay: string }[],
  evidence: Evidence | undefined,
): Promise<void> {
  if (!evidence || citing.length === 0) return;
  // A runner of its own keeps these games out of the study's counts and out of the store.
  const runner = await openRunner(study.book.loaded, { threads: 1, timeout: study.options.timeout });
  try {
    for (const { replay: command } of citing) {
      const order = evidence.has(command) ? undefined : orderFor(study, command);
      const replay = order && (await runner.play(order)).replays?.[0];
      if (replay) evidence.set(command, { game: study.game, replay });
    }
  } catch (error) {
    // A result is worth more than its replays, and a report says which of them it lacks.
    if (!(error instanceof LostGame)) throw error;
  } finally {
    await runner.close();
  }
}

function orderFor({ variants, plan: { seed, thinking } }: Study, command: string): BatchOrder | undefined {
  for (const { examples, rulesJson: rules, scenario } of variants) {
    const example = examples.get(command);
    if (!example) continue;
    const { matchup, game } = example;
    return { rules, players: scenario.players, matchup, seed, games: [game], thinking, keepReplays: true };
  }
  return undefined;
}
