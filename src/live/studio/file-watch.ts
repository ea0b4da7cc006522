import type { Stats } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';

/** Mounted disks send no events, so it polls. */
const POLLING = { backend: 'polling', pollingInterval: 200, pollingBinaryInterval: 200, persistent: false } as const;
/** Longer than a poll, so that files which are saved together are one change. */
const QUIET_MS = 250;
const MOST_NEARBY = 500;
const SOURCE = /\.([cm]?[jt]sx?|jsonc?|ya?ml|[ct]sv|xlsx)$/i;

/** Tells when any of some files is saved. */
export class FileWatch {
  private watcher: FSWatcher | undefined;
  private watched = '';
  private timer: NodeJS.Timeout | undefined;
  private toldAt = Date.now();

  constructor(private readonly onSave: () => void) {}

  /** Watches these files, and no others. A game that does not load needs `nearby`: its fix may be in any file there. */
  watch(files: readonly string[], { nearby = false } = {}): void {
    const paths = [...new Set([...files, ...(nearby ? files.map(dirname) : [])].map((path) => resolve(path)))];
    if (paths.join() === this.watched) return;
    this.watched = paths.join();
    let isReady = false;
    void this.watcher?.close();
    this.watcher = watch(paths, { ...POLLING, depth: 2, alwaysStat: true, ignored: unrelatedTo(paths) })
      .on('ready', () => (isReady = true))
      // The first scan lists every file, and finds any that was saved while the game was loading.
      .on('all', (_event, _path, stats) => (isReady || Number(stats?.mtimeMs) > this.toldAt) && this.noteChange())
      // Loading the game reports a file that cannot be read.
      .on('error', () => {});
  }

  close(): void {
    void this.watcher?.close();
    clearTimeout(this.timer);
  }

  private noteChange(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.toldAt = Date.now();
      this.onSave();
    }, QUIET_MS);
  }
}

/** Skips what cannot be part of a game. The limit on subfolders keeps a game in a home folder from polling it all. */
function unrelatedTo(paths: readonly string[]): (path: string, stats?: Stats) => boolean {
  const deeper = new Set<string>();
  return (path, stats) => {
    if (!stats || paths.includes(resolve(path))) return false;
    if (/^\.|^node_modules$/.test(basename(path)) || !(stats.isDirectory() || SOURCE.test(path))) return true;
    if (deeper.size < MOST_NEARBY) deeper.add(path);
    return !deeper.has(path) && !paths.includes(resolve(path, '..'));
  };
}
