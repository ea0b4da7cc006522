import type { Game, Rules } from '../../engine/game.js';
import { listOf } from '../../engine/lists.js';
import { type Crash, describeCrash } from '../../input/game-stack.js';
import { type GameSource, type LoadedGame, loadGame } from '../../input/load-game.js';
import { changeRules, type RuleOptions } from '../../input/rules/rule-options.js';
import { type Change, changesBetween } from '../diff-rules.js';
import { type Finish, finishOf } from '../finish.js';
import type { Mismatch } from '../mismatch.js';
import type { Replay } from '../replay.js';
import { readReplay, saveReplay } from './read-write.js';
import { loadGameOf, playToEnd, rulebookOf } from './recorded-game.js';

export interface ReplayOptions extends RuleOptions {
  /** Needed for any game that is not shipped. */
  game?: GameSource;
  /** Where to keep the game as its choices play now. */
  save?: string;
  /** The seconds that a round may take. There is no limit unless given. */
  timeout?: number;
}

/** How far one playing of the recorded choices went. */
export interface Playing extends Finish {
  turns: number;
  mismatch: Mismatch | null;
  error: Crash | null;
}

export interface ReplayResult extends Playing {
  format: 1;
  game: string;
  seed: number;
  version: { recorded: Replay['version']; played: Replay['version'] };
  verified: boolean;
  /** With rule options: the same seed and choices under those rules. */
  other_rules: (Playing & { changes: Change[] }) | null;
}

interface Replayed {
  result: ReplayResult;
  game: Game;
  /** The game to tell: the one under other rules if there is one, or else the one recorded. */
  replay: Replay;
}

export async function replayFile(
  file: string,
  options: ReplayOptions = {},
  load: (source: GameSource) => Promise<LoadedGame> = loadGame,
): Promise<Replayed> {
  const { timeout } = options;

  const recorded = await readReplay(file);
  const loaded = await loadGameOf(recorded, file, options.game, load);
  const book = await rulebookOf(loaded, recorded, file, timeout);
  const changesRules = [options.rules, options.with, options.set].some((given) => listOf<unknown>(given).length > 0);
  const { rules } = await changeRules(book, options);

  const own = playAgain(loaded, book.rules, recorded, { timeout });
  const other =
    changesRules || options.save !== undefined
      ? playAgain(loaded, rules, recorded, { timeout, choicesOnly: true })
      : own;
  if (options.save !== undefined) await saveReplay(options.save, { ...recorded, ...other.replay }, file);

  const verified = own.playing.mismatch === null;
  const result: ReplayResult = {
    format: 1,
    game: recorded.game,
    seed: recorded.seed,
    version: { recorded: recorded.version, played: own.replay.version },
    verified,
    ...own.playing,
    other_rules: changesRules ? { changes: changesBetween(book.rules, rules), ...other.playing } : null,
  };
  const asRecorded = verified ? own.replay : { ...recorded, rules: book.rules };
  return { result, game: loaded.game, replay: changesRules ? other.replay : asRecorded };
}

/** Whether the replay holds, the game did not throw, and any other rules took every choice. */
export function wentWell(result: ReplayResult): boolean {
  return [result, result.other_rules].every((playing) => !playing?.mismatch && !playing?.error);
}

function playAgain(
  { game, bundle }: LoadedGame,
  rules: Rules,
  recorded: Replay,
  options: { timeout?: number; choicesOnly?: boolean },
): { playing: Playing; replay: Replay } {
  const { replay, mismatch = null, error } = playToEnd({ game, rules, players: recorded.players }, recorded, options);
  const crash = replay.ending === 'error' ? describeCrash(error, bundle) : null;
  return { playing: { turns: replay.turns.length, ...finishOf(replay), mismatch, error: crash }, replay };
}
