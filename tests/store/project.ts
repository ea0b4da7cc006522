import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Libsql from 'libsql';
import { folderWith, playproof, ROOT } from '../harness/command.js';

export const STORE = '.playproof/runs.db';
export const RACE = join(ROOT, 'tests/fixtures/store/race/race.mjs');
export const RACE_CODE = readFileSync(RACE, 'utf8');
/** Only resolution counts, so a game that ends with a winner is perfect. */
export const BLUNT_FUN = '{ "weights": { "length": 0, "progression": 0, "complexity": 0, "fairness": 0 } }';

/** A designer's folder, with the race in it. */
export function raceProject(files: Record<string, string | Uint8Array> = {}) {
  const gaits = readFileSync(join(RACE, '../gaits.csv'));
  return folderWith({ 'race.mjs': RACE_CODE, 'gaits.csv': gaits, 'blunt.json': BLUNT_FUN, ...files });
}

/** The race, with a statement that runs before each game. `fs` and `sleep(milliseconds)` are at hand. */
export function raceThat(statement: string) {
  const head = `import fs from 'node:fs';
    const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);\n`;
  return (
    head + RACE_CODE.replace(/setup: \(\) => (.*),/, (_all, state) => `setup() { ${statement}; return ${state}; },`)
  );
}

/** The command on one thread and with no quick check, since starting workers is most of what so small a study costs. */
export function play(line: string, folder: string) {
  return playproof(`${line} --threads 1${line.startsWith('resume') ? '' : ' --no-check'}`, folder);
}

/** As another program would read or change the store. */
export function query(folder: string, sql: string) {
  const database = new Libsql(join(folder, STORE));
  try {
    database.exec('PRAGMA busy_timeout = 60000');
    if (/^\s*select/i.test(sql)) return database.prepare(sql).all();
    database.exec(`${sql}; PRAGMA wal_checkpoint(TRUNCATE)`);
    return [];
  } finally {
    database.close();
  }
}

export async function until(isSo: () => unknown) {
  while (!(await isSo())) await setTimeout(5);
}

/** Options that interrupt a study at its nth report of progress. */
export function interruptAt(reports: number) {
  const stop = new AbortController();
  let left = reports;
  return { interrupt: stop.signal, onProgress: () => void (left-- === 0 && stop.abort()) };
}
