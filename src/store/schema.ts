/** Marks a SQLite file as a store: "Play" in ASCII. */
export const APPLICATION_ID = 0x506c6179;

/** People query these tables, by docs/reference/long-runs.md. */
const VERSION_1 = `
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  command TEXT NOT NULL,
  game TEXT NOT NULL,
  reference TEXT NOT NULL,
  options TEXT NOT NULL,
  fun TEXT NOT NULL,
  folder TEXT NOT NULL,
  playproof_version TEXT NOT NULL,
  side_a INTEGER,
  started_at TEXT NOT NULL,
  finished_at TEXT,
  result_crc INTEGER,
  result TEXT
);

CREATE TABLE files (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  path TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (run, path)
);

CREATE TABLE snapshots (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  side TEXT NOT NULL,
  gzip BLOB NOT NULL,
  PRIMARY KEY (run, side)
);

CREATE TABLE rules (
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  hash TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (run, hash)
);

CREATE TABLE series (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  hash TEXT NOT NULL,
  is_control INTEGER NOT NULL,
  scenario TEXT NOT NULL,
  matchup TEXT NOT NULL,
  rules TEXT NOT NULL,
  last_phase INTEGER,
  replay TEXT NOT NULL,
  UNIQUE (run, hash, is_control, scenario)
);

CREATE TABLE batches (
  series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
  first_game INTEGER NOT NULL,
  last_game INTEGER NOT NULL,
  hash TEXT NOT NULL,
  games INTEGER NOT NULL,
  outcomes TEXT NOT NULL,
  packed BLOB NOT NULL,
  UNIQUE (series, first_game, last_game, hash)
);

CREATE VIEW games AS
SELECT
  series.run,
  series.id AS series,
  series.is_control,
  series.scenario,
  series.matchup,
  batches.first_game + number.value AS game,
  json_extract(outcome.value, '$[0]') AS ending,
  json_extract(outcome.value, '$[1]') AS turns,
  json_extract(outcome.value, '$[2]') AS winners,
  series.replay || ' ' || (batches.first_game + number.value) AS replay
FROM series
JOIN batches ON batches.series = series.id
JOIN json_each(batches.outcomes) AS outcome
JOIN json_each(outcome.value, '$[3]') AS number;

PRAGMA application_id = ${APPLICATION_ID};
`;

const VERSION_2 = `
ALTER TABLE runs ADD COLUMN plan TEXT;
CREATE INDEX series_by_hash ON series (hash);

CREATE TABLE weights (
  hash TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
);

CREATE TABLE learners (
  run INTEGER REFERENCES runs ON DELETE CASCADE,
  training TEXT NOT NULL,
  playproof_version TEXT NOT NULL,
  steps INTEGER NOT NULL,
  weights TEXT NOT NULL REFERENCES weights
);
CREATE INDEX learners_by_training ON learners (training);
CREATE INDEX learners_by_weights ON learners (weights);

CREATE TRIGGER unused_weights AFTER DELETE ON learners
WHEN NOT EXISTS (SELECT 1 FROM learners WHERE weights = old.weights)
BEGIN
  DELETE FROM weights WHERE hash = old.weights;
END;
`;

/** Each takes a store to the next version, which SQLite keeps in `user_version`. A released one is never changed. */
export const MIGRATIONS = [VERSION_1, VERSION_2];
