import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../src/input/package-files.js';

const POLL_MS = 50;
export const MAIN = packagePath('dist/cli/main.js');

export interface Measured {
  seconds: number;
  /** The most that the command and its workers held at once. It is read from /proc, so it needs Linux. */
  megabytes: number;
  stdout: string;
}

function fromProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

/** Pages that are read from files, such as Node's own code, are shared, and so are counted once. */
function kilobytesOf(pid: number, fields = /^(?:RssAnon|RssFile):\s*(\d+)/gm): number {
  const own = Array.from(fromProc(pid, 'status').matchAll(fields), ([, size]) => Number(size));
  const children = fromProc(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  const others = children.map((child) => kilobytesOf(Number(child), /^RssAnon:\s*(\d+)/gm));
  return [...own, ...others].reduce((sum, each) => sum + each, 0);
}

/** Runs Node with these arguments to its end. */
export async function measureCommand(words: readonly string[], cwd: string): Promise<Measured> {
  const start = performance.now();
  const child = spawn(process.execPath, words, { cwd });
  let kilobytes = 0;
  const polling = setInterval(() => {
    kilobytes = Math.max(kilobytes, kilobytesOf(child.pid as number));
  }, POLL_MS);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  clearInterval(polling);
  if (status !== 0) throw new Error(`${words.join(' ')} ended with ${status}: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024, stdout };
}
