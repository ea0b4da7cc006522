import { SourceMap } from 'node:module';
import { inspect } from 'node:util';
import { GameError, TracedError } from '../engine/errors.js';

/** What stack traces call a game's bundle. */
export const BUNDLE_URL = 'playproof-game.mjs';

const FRAME = /^\s*at (?:async )?(?:(.*) \()?playproof-game\.mjs:(\d+):(\d+)\)?$/;
const NOT_THE_GAMES = /node_modules\/(zod|playproof|boardgame\.io|immer)\/|dist\/(engine|analysis|bridges|drawing)\//;
const FROZEN = /read only property|not extensible|Cannot (delete|redefine) property/;

export interface Crash {
  message: string;
  /** The game's own frames, with paths relative to the game's folder. */
  trace: string[];
}

interface Mapped {
  sourceMap: string;
}

const sourceMaps = new WeakMap<Mapped, SourceMap>();

/** `FILE:LINE:COLUMN` for a place in the bundle, counted from 0. Undefined if it is not in the game's own files. */
export function gamePlaceOf(bundle: Mapped, line: number, column: number): string | undefined {
  const map = sourceMaps.get(bundle) ?? new SourceMap(JSON.parse(bundle.sourceMap));
  sourceMaps.set(bundle, map);
  const entry = map.findEntry(line, column);
  if (!('originalSource' in entry) || NOT_THE_GAMES.test(entry.originalSource)) return undefined;
  return `${decodeURI(entry.originalSource)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

/** The frames of a stack trace that lie in the game's own files, as places in those. */
export function gameFramesIn(trace: string, bundle: Mapped): string[] {
  return trace.split('\n').flatMap((text) => {
    const [, name, line, column] = FRAME.exec(text) ?? [];
    const place = line && gamePlaceOf(bundle, Number(line) - 1, Number(column) - 1);
    if (!place) return [];
    return name ? `at ${name.replace(/^Object\./, '')} (${place})` : `at ${place}`;
  });
}

export function isWriteToFrozen(error: unknown): boolean {
  return error instanceof Error && FROZEN.test(error.message);
}

export function describeCrash(error: unknown, bundle: Mapped | undefined): Crash {
  if (!(error instanceof Error))
    return {
      message: typeof error === 'string' ? error : inspect(error, { breakLength: Number.POSITIVE_INFINITY }),
      trace: [],
    };
  if (error instanceof TracedError) return { message: error.message, trace: error.trace };
  const named =
    error instanceof GameError || error.name === 'Error' ? error.message : `${error.name}: ${error.message}`;
  const hint = isWriteToFrozen(error)
    ? ' (The rules are frozen: copy an array or a row from them before changing it.)'
    : '';
  return { message: named + hint, trace: bundle ? gameFramesIn(error.stack ?? '', bundle) : [] };
}

/** What a game threw, over the places in its own files. */
export function crashText(error: unknown, bundle: Mapped | undefined): string {
  const { message, trace } = describeCrash(error, bundle);
  return [message, ...trace].join('\n    ');
}
