import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchupText } from '../agents/matchup.js';
import { InputError, messageOf } from '../engine/errors.js';
import { formatReplay, type Replay } from '../replay/replay.js';
import { textOf } from '../runner/attachment.js';
import { type BatchOrder, gameAt } from '../runner/batch.js';

const LONGEST_STEM = 120;

/** Writes each game as a file. Its name holds a hash of what decided the game, so no other run's is overwritten. */
export function saveReplays(folder: string, label: string, order: BatchOrder, replays: readonly Replay[]): void {
  const rules = textOf(order.attachments.rules);
  const { players, matchup, seed, thinking } = order;
  try {
    mkdirSync(folder, { recursive: true });
    replays.forEach((replay, at) => {
      const origin = JSON.stringify([replay.version, rules, players, matchup, seed, thinking]);
      const hash = createHash('sha256').update(origin).digest('hex').slice(0, 8);
      const stem = [replay.game, label, matchupText(matchup)]
        .join('-')
        .replace(/[^\w]+/g, '-')
        .slice(0, LONGEST_STEM);
      writeFileSync(
        join(folder, `${stem}-${hash}-${String(gameAt(order.games, at)).padStart(5, '0')}.json`),
        formatReplay(replay),
      );
    });
  } catch (error) {
    throw new InputError(
      `--save-replays: cannot write to ${folder}. Name a folder that you can write to. (${messageOf(error)})`,
    );
  }
}
