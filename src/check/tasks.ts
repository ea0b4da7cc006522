import { freezeDeeply } from '../engine/plain-data.js';
import { type GameBundle, importGame } from '../input/game-module.js';
import { PULSE, type TaskContext } from '../runner/worker-protocol.js';
import { Audit, type Import } from './audit.js';
import type { Sighting } from './fault.js';
import { Guard } from './guard.js';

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
}

export interface CheckedGames {
  games: number;
  finished: number;
  sightings: Sighting[];
  isSpoilt: boolean;
}

export interface CheckTasks {
  checkGames(order: CheckOrder): Promise<CheckedGames>;
}

export default async function checkTasks(bundle: GameBundle, { pulse }: TaskContext): Promise<CheckTasks> {
  const guard = new Guard(bundle);
  const { game } = await load(guard, bundle);
  const freshImports: Import[] = [];

  async function checkGames({ rules, players, seed, most }: CheckOrder): Promise<CheckedGames> {
    if (freshImports.length < MOST_FRESH_IMPORTS) freshImports.unshift(await load(guard, bundle));
    const audit = new Audit(guard, { game, rules: freezeDeeply(JSON.parse(rules)), players }, freshImports[0]);
    guard.onCall = (): void => {
      pulse[PULSE.beats]++;
      pulse[PULSE.turn] = audit.turn;
    };
    if (freshImports.length === 1) audit.checkRuleMakers(seed);
    let games = 0;
    for (; games < most.games && audit.work < most.work && !audit.isSpoilt; games++) {
      pulse[PULSE.game] = games;
      audit.checkGame(seed + games);
    }
    return { games, finished: audit.finished, sightings: [...audit.sightings.values()], isSpoilt: audit.isSpoilt };
  }
  return { checkGames };
}

async function load({ ambient }: Guard, bundle: GameBundle): Promise<Import> {
  // Chance at loading may be harmless, and is blamed only if two imports play differently.
  ambient.onDirectUse = (): void => {};
  ambient.uses.clear();
  ambient.member = 'As it loaded, the file';
  const game = await importGame(bundle);
  ambient.member = undefined;
  return { game, uses: [...ambient.uses] };
}
