import { deflateSync, strToU8 } from 'fflate';
import { filmOf } from '../../drawing/film.js';
import { messageOf } from '../../engine/errors.js';
import type { Evidence } from '../../studies/evidence.js';
import type { KeptGame } from '../../studies/session.js';

/** A film as deflated JSON in base64, or why the page does not hold it. */
export type PackedFilm = { packed: string } | { left_out: string };

/** In bytes of the page. It keeps a report small enough to send. */
const ROOM_FOR_FILMS = 2_000_000;

/** Packs each film that still fits, in the order given. */
export function packFilms(evidence: Evidence, bytes = ROOM_FOR_FILMS): Record<string, PackedFilm> {
  let room = bytes;
  const films = [...evidence].map(([command, kept]): [string, PackedFilm] => {
    const film = pack(kept);
    if ('left_out' in film) return [command, film];
    if (film.packed.length > room) return [command, { left_out: 'it would make this file too large' }];
    room -= film.packed.length;
    return [command, film];
  });
  return Object.fromEntries(films);
}

function pack({ game, replay }: KeptGame): PackedFilm {
  try {
    // Not zlib, whose bytes differ between versions of Node.
    const bytes = deflateSync(strToU8(JSON.stringify(filmOf(game, replay))), { level: 9 });
    return { packed: Buffer.from(bytes).toString('base64') };
  } catch (error) {
    return { left_out: `the game threw while it was being drawn (${messageOf(error)})` };
  }
}
