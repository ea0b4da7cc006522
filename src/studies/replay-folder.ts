import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchupText } from '../agents/matchup.js';
import { writing } from '../input/files/output-file.js';
import { formatReplay, type Replay } from '../replay/replay.js';
import { wholeText } from '../runner/attached-rules.js';
import { hashOf } from '../runner/attachment.js';
import { type BatchOrder, gameAt } from '../runner/batch.js';

const LONGEST_STEM = 120;

/** Writes each game as a file. Its name holds a hash of what decided the game, so no other run's is overwritten. */
export function saveReplays(folder: string, label: string, order: BatchOrder, replays: readonly Replay[]): void {
  const { attachments, players, matchup, seed, thinking, games } = order;
  const [{ game, version }] = replays;
  const hash = hashOf(JSON.stringify([version, wholeText(attachments), players, matchup, seed, thinking])).slice(0, 8);
  const stem = [game, label, matchupText(matchup)]
    .join('-')
    .replace(/[^\w]+/g, '-')
    .slice(0, LONGEST_STEM);
  writing('--save-replays', folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const [at, replay] of replays.entries()) {
      const name = `${stem}-${hash}-${String(gameAt(games, at)).padStart(5, '0')}.json`;
      writeFileSync(join(folder, name), formatReplay(replay));
    }
  });
}
