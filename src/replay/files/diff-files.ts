import { canonicalJson } from '../../engine/plain-data.js';
import { diffReplays, type ReplayDiff } from '../diff.js';
import type { Replay } from '../replay.js';
import { readReplay } from './read-write.js';

/** `game` and `seed` are those of A. */
export interface DiffResult extends ReplayDiff {
  format: 1;
  game: string;
  seed: number;
}

export async function diff(fileA: string, fileB: string): Promise<DiffResult> {
  const a = withSortedKeys(await readReplay(fileA));
  const b = withSortedKeys(await readReplay(fileB));
  return { format: 1, game: a.game, seed: a.seed, ...diffReplays(a, b) };
}

/** So that a file whose keys a tool has reordered gives the same bytes. */
function withSortedKeys(replay: Replay): Replay {
  return JSON.parse(canonicalJson(replay));
}
