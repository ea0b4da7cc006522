import { accessSync, constants, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, messageOf } from '../../engine/errors.js';

/** A file that an option names for a command to write. It replaces only its own kind, so a slip costs nobody a file. */
export interface OutputFile {
  option: string;
  path: string;
  /** Completes "would overwrite a file that …", if the file that is there must be kept. */
  whyKeep(): Promise<string | false> | string | false;
}

/** Call it before long work too, so that none is lost to a mistyped path. */
export async function checkWritable({ option, path, whyKeep }: OutputFile): Promise<void> {
  const existing = writing(option, path, () => statSync(path, { throwIfNoEntry: false }));
  const why = existing?.isFile() && existing.size > 0 && (await whyKeep());
  if (why) throw new InputError(`${option}: ${path} would overwrite a file that ${why}. Give another name.`);
  writing(option, path, () => {
    if (existing?.isDirectory()) throw new Error('it is a folder');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(existing ? path : dirname(path), constants.W_OK);
  });
}

export async function writeOutput(file: OutputFile, text: string): Promise<void> {
  await checkWritable(file);
  writing(file.option, file.path, () => writeFileSync(file.path, text));
}

export function writing<T>(option: string, path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new InputError(`${option}: cannot write ${path} (${messageOf(error)}). Name a place that you can write to.`);
  }
}

export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** A crash at any moment leaves the old file or the new, whole. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.tmp`;
  writeFileSync(draft, text, { flush: true });
  renameSync(draft, path);
}
