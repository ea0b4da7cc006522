import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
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
