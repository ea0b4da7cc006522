import { VERSION } from '../input/package-files.js';
import { type Attachment, attach } from '../runner/attachment.js';
import { Database } from './database.js';
import { damaged } from './errors.js';

/** Of the learners that no run holds, such as the studio's opponents, the latest are kept. */
const MOST_WITHOUT_RUN = 16;

/** The learners of a store, finished or not. A training's hash stands for all that decides its weights. */
export class LearnerStore {
  constructor(
    private readonly database: Database,
    /** The run that holds on to what is put, until it is removed. */
    private readonly run: number | null = null,
    private readonly version = VERSION,
  ) {}

  /** For a command that stores no run. Close it afterwards. */
  static async open(file: string): Promise<LearnerStore> {
    return new LearnerStore(await Database.openToWrite(file));
  }

  /** The furthest that any run has come with this training. */
  get(training: string): Attachment | undefined {
    const [row] = this.database.all<{ hash: string; bytes: ArrayBuffer }>(
      `SELECT hash, bytes FROM weights WHERE hash =
         (SELECT weights FROM learners WHERE training = ? AND playproof_version = ? ORDER BY steps DESC LIMIT 1)`,
      ...[training, this.version],
    );
    const checkpoint = row && attach(new Uint8Array(row.bytes));
    if (row && checkpoint.hash !== row.hash)
      throw damaged(this.database.file, "a learner's weights fail their checksum");
    return checkpoint;
  }

  /** It replaces every earlier step of the same training. */
  put(training: string, steps: number, { hash, bytes }: Attachment): void {
    const { database, run, version } = this;
    database.transaction(() => {
      database.run(
        'DELETE FROM learners WHERE training = ? AND playproof_version = ? AND steps < ?',
        ...[training, version, steps],
      );
      if (
        database.all('SELECT 1 FROM learners WHERE training = ? AND weights = ? AND run IS ?', training, hash, run)
          .length > 0
      )
        return;
      database.run('INSERT OR IGNORE INTO weights VALUES (?, ?)', hash, Buffer.from(bytes));
      database.run('INSERT INTO learners VALUES (?, ?, ?, ?, ?)', run, training, version, steps, hash);
      database.run(
        'DELETE FROM learners WHERE rowid IN (SELECT rowid FROM learners WHERE run IS NULL ORDER BY rowid DESC LIMIT -1 OFFSET ?)',
        MOST_WITHOUT_RUN,
      );
    });
  }

  close(): void {
    this.database.close();
  }
}
