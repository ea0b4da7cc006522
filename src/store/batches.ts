import { VERSION } from '../input/package-files.js';
import { isRuleAttachment, wholeHash } from '../runner/attached-rules.js';
import { hashOf, textOf } from '../runner/attachment.js';
import { type BatchOrder, type BatchResult, countOf, type GameRange, gameAt } from '../runner/batch.js';
import { packResult, unpackResult } from '../runner/packing.js';
import type { Database } from './database.js';
import { damaged } from './errors.js';
import { outcomesOf } from './outcomes.js';
import { recut } from './recut.js';

/** What the tables say of a batch, for people who query them. */
export interface Caption {
  /** The scenario's label. Undefined for a control. */
  label: string | undefined;
  /** Whether an earlier run's games will do, if they are the very same. */
  isReusable?: boolean;
  /** The command that plays one of its games again, but for the game's number. */
  replay(): string;
}

export interface PlayedBatch {
  order: BatchOrder;
  caption: Caption;
  result: BatchResult;
}

type Packed = { packed: ArrayBuffer };
type SeriesRow = { id: number; hash: string; is_control: number; scenario: string };
type SeriesKey = [hash: string, isControl: number, scenario: string];

/** The batches that one run holds of one game's code. */
export class Batches {
  private readonly codeHash: string;
  private readonly storedRules = new Set<string>();

  /** By `String(seriesKey)`. Most batches of a sweep begin a series, and need no query to be found missing. */
  private readonly seriesIds: Map<string, number>;

  constructor(
    private readonly database: Database,
    private readonly run: number,
    code: string,
  ) {
    this.codeHash = hashOf(code);
    const sql = 'SELECT id, hash, is_control, scenario FROM series WHERE run = ?';
    const rows = database.all<SeriesRow>(sql, run);
    this.seriesIds = new Map(rows.map((row) => [String([row.hash, row.is_control, row.scenario]), row.id]));
  }

  /** All in one transaction. Storing a batch twice changes nothing. */
  put(played: readonly PlayedBatch[]): void {
    const series = this.database.transaction(() => played.map((batch) => this.insert(batch)));
    for (const [key, id] of series) this.seriesIds.set(key, id);
  }

  private insert({ order, caption, result }: PlayedBatch): [seriesKey: string, seriesId: number] {
    const key = this.seriesKey(order, caption);
    const [first, last, hash] = placeOf(order);
    const outcomes = JSON.stringify(outcomesOf(result.games, order.players, first));
    const values = [first, last, hash, result.games.rows, outcomes, result.packed ?? packResult(result)];
    const id = this.seriesIds.get(String(key)) ?? this.addSeries(key, order, caption);
    this.database.run('INSERT OR IGNORE INTO batches VALUES (?, ?, ?, ?, ?, ?, ?)', id, ...values);
    return [String(key), id];
  }

  /** Just what was put for this order. */
  get(order: BatchOrder, caption: Caption): BatchResult | undefined {
    const series = this.seriesIds.get(String(this.seriesKey(order, caption)));
    if (series === undefined) return undefined;
    const [row] = this.database.all<Packed>(
      'SELECT packed FROM batches WHERE series = ? AND first_game = ? AND last_game = ? AND hash = ?',
      ...[series, ...placeOf(order)],
    );
    return row && this.unpack(row);
  }

  /** Just what any run of this version put for this order. */
  fromAnyRun(order: BatchOrder): BatchResult | undefined {
    const [row] = this.database.all<Packed>(
      `SELECT packed FROM series JOIN batches ON series = series.id JOIN runs ON run = runs.id
       WHERE series.hash = ? AND playproof_version = ? AND first_game = ? AND last_game = ? AND batches.hash = ? LIMIT 1`,
      ...[this.seriesHash(order), VERSION, ...placeOf(order)],
    );
    return row && this.unpack(row);
  }

  /** The ranges of games that are stored within the order's own, in order. */
  rangesIn(order: BatchOrder, caption: Caption): GameRange[] {
    const series = this.seriesIds.get(String(this.seriesKey(order, caption)));
    if (series === undefined && !caption.isReusable) return [];
    return this.database.all<GameRange>(
      `SELECT first_game AS "from", last_game + 1 AS "to" FROM series JOIN batches ON series = series.id
       WHERE ${caption.isReusable ? 'series.hash' : 'series.id'} = ? AND first_game >= ? AND last_game <= ? AND batches.hash = ?
       ORDER BY 1, 2 DESC`,
      ...[caption.isReusable ? this.seriesHash(order) : (series ?? null), ...placeOf(order)],
    );
  }

  /** The order's games from whichever batches hold them, with no replays. */
  gather(order: BatchOrder): BatchResult | undefined {
    const [first, last] = placeOf(order);
    const rows = this.database.all<Packed>(
      `SELECT packed FROM series JOIN batches ON series = series.id
       WHERE run = ? AND series.hash = ? AND first_game <= ? AND last_game >= ?`,
      ...[this.run, this.seriesHash(order), last, first],
    );
    return recut(
      rows.map((row) => this.unpack(row)),
      Array.from({ length: countOf(order.games) }, (_none, at) => gameAt(order.games, at)),
    );
  }

  private unpack({ packed }: Packed): BatchResult {
    const result = unpackResult(Buffer.from(packed));
    if (!result) throw damaged(this.database.file, `a batch of run ${this.run} fails its checksum`);
    return result;
  }

  /** Of all that decides a game but its number. Stores keep it, so each part is named and none is ever moved. */
  private seriesHash({
    attachments,
    players,
    matchup,
    seed,
    thinking,
    lastPhase,
    hasDetails,
    opening,
  }: BatchOrder): string {
    const more = Object.keys(attachments)
      .filter((name) => !isRuleAttachment(name))
      .sort()
      .map((name) => [name, attachments[name].hash]);
    if (matchup.lineup) more.push([...matchup.lineup]);
    if (opening) more.push(['opening', JSON.stringify(opening)]);
    if (hasDetails) more.push(['details']);
    const seats = [players, matchup.agents, matchup.rotations, thinking.base, thinking.per_doubling, thinking.sigma];
    return hashOf(JSON.stringify([this.codeHash, wholeHash(attachments), seats, seed, lastPhase, ...more]));
  }

  private seriesKey(order: BatchOrder, { label }: Caption): SeriesKey {
    return [this.seriesHash(order), Number(label === undefined), label ?? ''];
  }

  /** Another process that resumes the same run may have added it already. */
  private addSeries(key: SeriesKey, order: BatchOrder, caption: Caption): number {
    const { database, run } = this;
    const { rules } = order.attachments;
    for (const [name, attachment] of Object.entries(order.attachments)) {
      if (!isRuleAttachment(name) || this.storedRules.has(attachment.hash)) continue;
      database.run('INSERT OR IGNORE INTO rules VALUES (?, ?, ?)', run, attachment.hash, textOf(attachment));
      this.storedRules.add(attachment.hash);
    }

    const added = database.run(
      'INSERT OR IGNORE INTO series VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[run, ...key, order.matchup.agents.join(','), rules.hash, order.lastPhase ?? null, caption.replay()],
    );
    const sql = 'SELECT id FROM series WHERE run = ? AND hash = ? AND is_control = ? AND scenario = ?';
    return added ?? database.all<{ id: number }>(sql, run, ...key)[0].id;
  }
}

/** Where a batch lies in its series. The games of an order always rise. */
function placeOf({ games, keepReplays = false }: BatchOrder): [first: number, last: number, hash: string] {
  const listed = 'from' in games ? [] : games;
  return [gameAt(games, 0), gameAt(games, countOf(games) - 1), hashOf(JSON.stringify([listed, keepReplays]))];
}
