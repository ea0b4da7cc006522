import { deflateSync, strToU8 } from 'fflate';
import { renderReplay } from '../../drawing/render-replay.js';
import { messageOf } from '../../engine/errors.js';
import type { Evidence } from '../../studies/evidence.js';
import type { KeptGame } from '../../studies/session.js';

/** A rendered replay as deflated JSON in base64, or why the page does not hold it. */
export type PackedReplay = { packed: string } | { left_out: string };

/** In bytes of the page. It keeps a report small enough to send. */
const ROOM_FOR_REPLAYS = 2_000_000;

/** Packs each rendered replay that still fits, in the order given. */
export function packReplays(evidence: Evidence, bytes = ROOM_FOR_REPLAYS): Record<string, PackedReplay> {
  let room = bytes;
  const replays = [...evidence].map(([command, kept]): [string, PackedReplay] => {
    const rendered = pack(kept);
    if ('left_out' in rendered) return [command, rendered];
    if (rendered.packed.length > room) return [command, { left_out: 'it would make this file too large' }];
    room -= rendered.packed.length;
    return [command, rendered];
  });
  return Object.fromEntries(replays);
}

function pack({ game, replay }: KeptGame): PackedReplay {
  try {
    // Not zlib, whose bytes differ between versions of Node.
    const bytes = deflateSync(strToU8(JSON.stringify(renderReplay(game, replay))), { level: 9 });
    return { packed: Buffer.from(bytes).toString('base64') };
  } catch (error) {
    return { left_out: `the game threw while it was being drawn (${messageOf(error)})` };
  }
}
