import { relative, sep } from 'node:path';

/** A path as results give it: relative, so that it says nothing of the machine, and with forward slashes. */
export function portablePath(path: string, from = '.'): string {
  return relative(from, path).split(sep).join('/');
}
