import { existsSync } from 'node:fs';
import { Database } from './database.js';
import { type RunListing, Runs, unknownRun } from './runs.js';

/** Newest first. Looking makes no store. */
export async function listRuns(store: string): Promise<RunListing[]> {
  const database = await Database.openToRead(store);
  try {
    return database ? new Runs(database).list() : [];
  } finally {
    database?.close();
  }
}

export async function removeRuns(store: string, names: readonly string[]): Promise<void> {
  if (!existsSync(store)) throw unknownRun(store, names[0]);
  const database = await Database.openToWrite(store);
  try {
    new Runs(database).remove(names);
  } finally {
    database.close();
  }
}
