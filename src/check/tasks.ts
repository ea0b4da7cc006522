import { externalOf } from '../engine/external.js';
import { freezeDeeply } from '../engine/plain-data.js';
import { type GameBundle, importGame } from '../input/game-module.js';
import { HEARTBEAT, type TaskContext } from '../runner/worker-protocol.js';
import { Guard } from './guard.js';
import { type Import, ScenarioCheck } from './scenario-check.js';
import type { Occurrence } from './violation.js';

/** An import is slow and is never freed, so later scenarios share the last. */
const MOST_FRESH_IMPORTS = 8;

/** The games of one scenario. Game `n` has the seed `seed + n`. */
export interface CheckOrder {
  /** As JSON. */
  rules: string;
  players: number;
  seed: number;
  /** Play stops at whichever comes first. */
  most: { games: number; work: number };
  /** Looks only for what would make a study's figures wrong. */
  isQuick?: boolean;
}

export interface CheckedGames {
  games: number;
  finished: number;
  /** The names of the game's own metrics. */
  metrics: string[];
  occurrences: Occurrence[];
  isSpoilt: boolean;
}

export interface CheckTasks {
  checkGames(order: CheckOrder): Promise<CheckedGames>;
}

export default async function checkTasks(bundle: GameBundle, { heartbeat }: TaskContext): Promise<CheckTasks> {
  const guard = new Guard(bundle);
  const { game } = await load(guard, bundle);
  const freshImports: Import[] = [];

  async function checkGames({ rules, players, seed, most, isQuick = false }: CheckOrder): Promise<CheckedGames> {
    // A game in another process is slow to start, so a quick check starts it once.
    if (isQuick && externalOf(game)) freshImports.unshift({ game, uses: [] });
    else if (freshImports.length < MOST_FRESH_IMPORTS) freshImports.unshift(await load(guard, bundle));
    const check = new ScenarioCheck(
      guard,
      { game, rules: freezeDeeply(JSON.parse(rules)), players },
      freshImports[0],
      isQuick,
    );
    guard.onCall = (): void => {
      heartbeat[HEARTBEAT.beats]++;
      heartbeat[HEARTBEAT.turn] = check.turn;
    };
    if (freshImports.length === 1 && !isQuick) check.checkRuleMakers(seed);
    let games = 0;
    for (; games < most.games && check.work < most.work && !check.isSpoilt; games++) {
      heartbeat[HEARTBEAT.game] = games;
      check.checkGame(seed + games);
    }
    return {
      games,
      finished: check.finished,
      metrics: [...check.metrics],
      occurrences: [...check.occurrences.values()],
      isSpoilt: check.isSpoilt,
    };
  }
  return { checkGames };
}

async function load({ unseeded }: Guard, bundle: GameBundle): Promise<Import> {
  // Chance at loading may be harmless, and is blamed only if two imports play differently.
  unseeded.onDirectUse = (): void => {};
  unseeded.uses.clear();
  unseeded.member = 'As it loaded, the file';
  const game = await importGame(bundle);
  unseeded.member = undefined;
  return { game, uses: [...unseeded.uses] };
}
