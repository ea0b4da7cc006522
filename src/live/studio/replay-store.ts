import { createHash } from 'node:crypto';
import { mkdirSync, utimesSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { InputError, messageOf } from '../../engine/errors.js';
import { indexOfValue } from '../../engine/plain-data.js';
import { replaceFile } from '../../input/files/output-file.js';
import { readReplay } from '../../replay/files/read-write.js';
import { formatReplay, type Replay } from '../../replay/replay.js';
import { fileStemOf } from '../file-stem.js';

export const ratingSchema = z.object({
  /** On the fun score's own scale. */
  score: z.int().min(0).max(10),
  remark: z.string().max(2000).optional(),
  by: z.string().max(60).optional(),
});

export type Rating = z.output<typeof ratingSchema>;

/** A replay with the keys that the studio adds. A file may hold anything under them. */
export type KeptReplay = Replay & { ratings?: unknown; names?: unknown };

interface StoredReplay {
  /** The file's name. */
  id: string;
  /** When the game was stored, in milliseconds since 1970. It is the file's date, which a rating leaves alone. */
  time: number;
  /** When the file last changed in any way. */
  changedAt: number;
  replay: KeptReplay;
}

export const REPLAY_FOLDER = join('.playproof', 'replays');

export function ratingsOf(replay: KeptReplay): Rating[] {
  return listedRatings(replay).flatMap((rating) => ratingSchema.safeParse(rating).data ?? []);
}

/** The name that was typed for each seat; empty for a seat that has the game's own. */
export function namesOf({ names, players }: KeptReplay): string[] {
  const typed = z.array(z.string().max(60)).safeParse(names).data;
  return Array.from({ length: players }, (_none, seat) => typed?.[seat] ?? '');
}

/** The games that people have played or opened, a file each. A page names one by its id, which is never a path. */
export class ReplayStore {
  /** As they were last listed, so that a file which has not changed is not read again. */
  private known = new Map<string, StoredReplay>();
  /** One change at a time, so that two ratings cannot overwrite each other. */
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folder: string,
    private readonly onChange: () => void,
  ) {}

  /** Newest first. A file that is no replay is passed over. */
  list(game: string): Promise<StoredReplay[]> {
    return this.inTurn(async () => {
      const found: StoredReplay[] = [];
      for (const id of await this.ids()) {
        const stored = await this.read(id).catch(() => undefined);
        if (stored) found.push(stored);
      }
      this.known = new Map(found.map((stored) => [stored.id, stored]));
      return found.filter(({ replay }) => replay.game === game).sort((a, b) => b.time - a.time);
    });
  }

  async get(id: string): Promise<StoredReplay> {
    if ((await this.ids()).includes(id)) return this.read(id);
    throw new InputError(`There is no replay ${JSON.stringify(id)} in ${REPLAY_FOLDER}. Pick one from the list.`);
  }

  /** Returns its id. The same game has the same id, so its ratings outlast its being opened again. */
  add(replay: KeptReplay): Promise<string> {
    return this.inTurn(async () => {
      const { seed, rules, agents, turns } = replay;
      const hash = createHash('sha256').update(JSON.stringify([seed, rules, agents, turns]));
      const id = `${fileStemOf(replay.game)}-${hash.digest('hex').slice(0, 10)}.json`;
      const earlier = await this.read(id).catch(() => undefined);
      this.write(id, earlier ? withRatings(earlier.replay, ratingsOf(replay)) : replay, earlier?.time);
      return id;
    });
  }

  rate(id: string, rating: Rating): Promise<void> {
    return this.inTurn(async () => {
      const { replay, time } = await this.get(id);
      this.write(id, { ...replay, ratings: [...listedRatings(replay), rating] }, time);
    });
  }

  /** Replaces a rating, or removes it. It is named by its contents, since another page may have changed the list. */
  changeRating(id: string, was: Rating, rating: Rating | undefined): Promise<void> {
    return this.inTurn(async () => {
      const { replay, time } = await this.get(id);
      const listed = listedRatings(replay);
      const at = indexOfValue(
        listed.map((each) => ratingSchema.safeParse(each).data ?? null),
        was,
      );
      if (at < 0) throw new InputError('That rating has already been changed or removed.');
      const { remark: _remark, by: _by, ...others } = listed[at] as Rating;
      const ratings = rating ? listed.with(at, { ...others, ...rating }) : listed.toSpliced(at, 1);
      this.write(id, { ...replay, ratings }, time);
    });
  }

  private async ids(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).filter((name) => name.endsWith('.json'));
  }

  private async read(id: string): Promise<StoredReplay> {
    const path = join(this.folder, id);
    const { mtime, ctimeMs: changedAt } = await stat(path);
    const known = this.known.get(id);
    if (known?.changedAt === changedAt) return known;
    return { id, time: mtime.getTime(), changedAt, replay: await readReplay(path) };
  }

  /** `time` is the date that the file keeps, if it is not new. */
  private write(id: string, replay: KeptReplay, time: number | undefined): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      replaceFile(join(this.folder, id), formatReplay(replay));
      if (time !== undefined) utimesSync(join(this.folder, id), new Date(), new Date(time));
    } catch (error) {
      const fix = 'Start the studio in a folder that you can write to.';
      throw new InputError(`Cannot write to ${REPLAY_FOLDER} (${messageOf(error)}). ${fix}`);
    }
    this.known.delete(id);
    this.onChange();
  }
}

/** As the file has them, with whatever a later version may add. */
function listedRatings({ ratings }: KeptReplay): unknown[] {
  return Array.isArray(ratings) ? ratings : [];
}

function withRatings(replay: KeptReplay, ratings: readonly Rating[]): KeptReplay {
  const kept = listedRatings(replay);
  const added = ratings.filter((rating) => indexOfValue(kept, rating) < 0);
  return added.length > 0 ? { ...replay, ratings: [...kept, ...added] } : replay;
}
