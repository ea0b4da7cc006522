import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import { InputError, messageOf } from '../../src/engine/errors.js';

export const folder = mkdtempSync(join(tmpdir(), 'playproof-files-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** The message of the InputError that a reading must end in, without the temporary folder. */
export async function refusal(reading: Promise<unknown>): Promise<string> {
  const error = await reading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return messageOf(error).replaceAll(join(folder, '/'), '');
}

let files = 0;

/** A file with a name of its own, since the same notice is given only once. */
export function savedAnew(extension: string, content: string | Uint8Array): string {
  return saved(`${++files}.${extension}`, content);
}

/** What a reading gave, and what it wrote to standard error. */
export async function noticesOf<T>(reading: Promise<T>): Promise<{ result: T; notices: string }> {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  try {
    return { result: await reading, notices: write.mock.calls.map(([text]) => text).join('') };
  } finally {
    write.mockRestore();
  }
}
