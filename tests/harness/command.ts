import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/cli/main.js');

/** Starts the real command. `finished` has its exit status and what it printed. */
export function startPlayproof(args: string[], cwd = ROOT) {
  // Runs are stored in the working folder, unless that is the checkout.
  const elsewhere = cwd === ROOT ? mkdtempSync(join(tmpdir(), 'playproof-')) : undefined;
  const env = { ...process.env, PLAYPROOF_STORE: elsewhere && join(elsewhere, 'runs.db') };
  // A command that hangs must not outlive its test.
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env, timeout: 170_000, killSignal: 'SIGKILL' });
  if (elsewhere) child.on('exit', () => rmSync(elsewhere, { recursive: true, force: true }));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      printed[name] += text;
    });
  }
  const finished = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    child.on('close', (status) => resolve({ status, ...printed }));
  });
  return { child, printed, finished };
}

/** Runs the real command, given as words or as a line with no quotes. */
export function playproof(args: string | string[], cwd = ROOT) {
  return startPlayproof(typeof args === 'string' ? args.split(' ') : args, cwd).finished;
}

/** The words of a command that a report printed, without `playproof`. */
export function wordsOf(command: string) {
  const words = command.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? [];
  return words.slice(1).map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, '$1$2$3'));
}

/** A folder outside the checkout that holds these files, and goes when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'playproof-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
