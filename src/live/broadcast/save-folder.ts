import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { InputError, messageOf } from '../../engine/errors.js';
import { isFields, tryParseJson } from '../../engine/plain-data.js';
import { replaceFile } from '../../input/files/output-file.js';
import { readText } from '../../input/files/text.js';
import { readReplay } from '../../replay/files/read-write.js';
import { formatReplay, type Replay } from '../../replay/replay.js';
import { hashOf } from '../../runner/attachment.js';
import { cleanName } from '../chat/chat-text.js';

export const SHOW_FORMAT = 1;

const count = z.int().min(0);
const player = z.object({
  person: z.string(),
  name: z.string().transform(cleanName),
  joined_by: z.string(),
  silences: count,
  since_round: count.optional(),
});
const showFile = z.object({
  format: z.literal(SHOW_FORMAT),
  game: z.string(),
  /** Of the game being played, or else of the next. */
  number: z.int().min(1),
  /** The replay of the game being played, in the same folder. */
  playing: z
    .string()
    .regex(/^[\w-]+\.json$/)
    .nullable(),
  commands: count,
  wins: z.object({ people: count, bots: count }),
  seats: z.array(player.nullable()),
  queue: z.array(player),
  removed: z.array(z.string()),
  // The rest are optional, since Playproof 0.1.0 wrote this format without them.
  removed_names: z.record(z.string(), z.string().transform(cleanName)).optional(),
  paused: z.boolean().optional(),
  /** `given` is the command's window, and `set` is what the host made of it. */
  window_ms: z.object({ given: z.number(), set: z.number().positive() }).optional(),
  /** How far the show has come with the game in `playing`. From `finale` on, `wins` includes that game. */
  stage: z.enum(['play', 'finale', 'results']).optional(),
});

export type SavedShow = z.infer<typeof showFile>;

/** Its hash keeps a show that starts again from 1 from overwriting an earlier show's games. */
export function replayName(number: number, seed: number): string {
  return `game-${String(number).padStart(4, '0')}-${hashOf(String(seed)).slice(0, 8)}.json`;
}

/** Holds show.json, and an ordinary replay for each game. One running show has it at a time. */
export class SaveFolder {
  private readonly showPath: string;
  private readonly lockPath: string;
  private lastShow = '';

  constructor(readonly path: string) {
    this.showPath = join(path, 'show.json');
    this.lockPath = join(path, 'show.pid');
    const holder = this.lockHolder();
    if (holder !== undefined) {
      throw new InputError(
        `Another show (process ${holder}) is saving to ${path}. Stop it, or give another folder with --folder. ` +
          `If none is running, delete ${this.lockPath}.`,
      );
    }
    try {
      mkdirSync(path, { recursive: true });
      writeFileSync(this.lockPath, String(process.pid));
    } catch (error) {
      throw new InputError(`Cannot write to ${path} (${messageOf(error)}). Give another folder with --folder.`);
    }
  }

  /** Undefined for a new show. A save that cannot be used is left as it is. */
  async read(game: string): Promise<{ show: SavedShow; replay: Replay | undefined } | undefined> {
    if (!existsSync(this.showPath)) return undefined;
    try {
      const show = parseShow(await readText(this.showPath), game);
      const replay = show.playing === null ? undefined : await readReplay(join(this.path, show.playing));
      if (replay && replay.players !== show.seats.length) throw new InputError('Its seats do not fit its replay.');
      return { show, replay };
    } catch (error) {
      throw error instanceof InputError ? this.unusable(error.message) : error;
    }
  }

  unusable(why: string): InputError {
    return new InputError(
      `Cannot go on from ${this.showPath}. ${why}\n` +
        'Nothing was changed. To start a new show, move that file away, or give another folder with --folder.',
    );
  }

  writeShow(show: SavedShow): void {
    const text = `${JSON.stringify(show, null, 2)}\n`;
    if (text !== this.lastShow) replaceFile(this.showPath, text);
    this.lastShow = text;
  }

  writeReplay(name: string, replay: Replay): void {
    replaceFile(join(this.path, name), formatReplay(replay));
  }

  /** Returns its path. */
  writeOverlayFile(html: string): string {
    const path = resolve(this.path, 'overlay.html');
    replaceFile(path, html);
    return path;
  }

  close(): void {
    rmSync(this.lockPath, { force: true });
  }

  private lockHolder(): number | undefined {
    try {
      const pid = Number(readFileSync(this.lockPath, 'utf8'));
      // In a container, a show that was killed had the id that this one has now. Signal 0 only asks if a process lives.
      return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
    } catch {
      return undefined;
    }
  }
}

function parseShow(text: string, game: string): SavedShow {
  const value = tryParseJson(text);
  if (value === undefined) throw new InputError('It is damaged: it is not valid JSON.');
  if (isFields(value) && typeof value.format === 'number' && value.format > SHOW_FORMAT) {
    throw new InputError(
      `It has format ${value.format}, and this Playproof reads format ${SHOW_FORMAT}. Update Playproof.`,
    );
  }
  const { data, error } = showFile.safeParse(value);
  if (error)
    throw new InputError(`It is damaged: "${error.issues[0].path.join('.') || 'format'}" is missing or wrong.`);
  if (data.game !== game) throw new InputError(`It is a show of ${data.game}, and this is ${game}.`);
  return data;
}
