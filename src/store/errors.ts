import { InputError, messageOf } from '../engine/errors.js';

const ELSEWHERE = 'name another file with --store, or play with --no-store';

/** SQLite's binary cannot be loaded, as on Windows on Arm. */
export class NoStore extends InputError {
  constructor() {
    super(
      `Runs cannot be stored here, because libsql has no binary for ${process.platform} on ${process.arch}, or it was not installed.`,
    );
  }
}

export function damaged(file: string, detail: string): InputError {
  return new InputError(
    `${file} is damaged, or is not a run store (${detail}). It was left as it is. Move it aside, ${ELSEWHERE}.`,
  );
}

export function fromNewerVersion(file: string, found: number, known: number): InputError {
  return new InputError(
    `The store ${file} is from a newer Playproof: its schema is version ${found}, and this one knows ${known}. ` +
      `It was left as it is. Update Playproof, ${ELSEWHERE}.`,
  );
}

export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

/** Words what SQLite or the file system said. */
export function storeFault(file: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const [code, detail] = [codeOf(error), messageOf(error)];
  if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) return damaged(file, detail);
  if (code === 'SQLITE_CONSTRAINT_FOREIGNKEY')
    return new InputError(`The run was removed from ${file} while it was being played. Start it again.`);
  if (/^SQLITE_(BUSY|LOCKED)/.test(code))
    return new InputError(`Another program keeps the store ${file} locked. Close that program, ${ELSEWHERE}.`);
  if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EFBIG)/.test(code)) {
    return new InputError(
      `Cannot write to the store ${file}: the disk is full or failing (${detail}). What was stored is safe. ` +
        `Free some space, ${ELSEWHERE}.`,
    );
  }
  const cause = /^(SQLITE_READONLY|EACCES|EPERM|EROFS)/.test(code) ? 'it or its folder is read-only' : detail;
  return new InputError(`Cannot write to the store ${file}: ${cause}. Make it writable, ${ELSEWHERE}.`);
}

/** Undefined where no store can be opened at all. */
export function unlessNoStore<T>(opening: Promise<T>, onMissing?: (notice: string) => void): Promise<T | undefined> {
  return opening.catch((error) => {
    if (!(error instanceof NoStore)) throw error;
    onMissing?.(`${error.message} This run goes on, but cannot be resumed or shown again.`);
    return undefined;
  });
}
