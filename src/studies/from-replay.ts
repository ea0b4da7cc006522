import type { z } from 'zod';
import { counted } from '../analysis/figures.js';
import { InputError } from '../engine/errors.js';
import type { Opening } from '../engine/opening.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { withinSeconds } from '../input/time-limit.js';
import { readReplay } from '../replay/files/read-write.js';
import { Playback } from '../replay/playback.js';
import { STRING, type StudyOptions, wholeNumber } from './options.js';

/** For the studies that can start from a position. */
export interface FromOptions {
  /** A replay file. Every game starts as that one did, with its seats. */
  from?: string;
  /** The first of its turns that is played afresh, from 1. */
  turn?: number;
}

export const FROM_OPTIONS: Record<keyof FromOptions, z.ZodType> = { from: STRING, turn: wholeNumber(1, 1e9) };

/** Side A must reach the very position of the replay. On any other side, its choices need only be legal. */
export async function readOpening(
  sides: readonly Rulebook[],
  { from, turn, players, timeout = DEFAULT_TIMEOUT_SECONDS }: StudyOptions & FromOptions,
): Promise<{ opening: Opening; players: number } | undefined> {
  if (from === undefined && turn === undefined) return undefined;
  if (from === undefined || turn === undefined)
    throw new InputError('--from and --turn go together, as in --from game.json --turn 12.');
  const replay = await readReplay(from);
  if (replay.game !== sides[0].game.name)
    throw new InputError(`${from} is a game of ${replay.game}, not of ${sides[0].game.name}.`);
  if ((players ?? replay.players) !== replay.players)
    throw new InputError(`${from} has ${counted(replay.players, 'seat')}, so --players cannot be ${players}.`);
  // An unfinished game can also be played on from its end.
  const last = replay.turns.length + Number(replay.ending === null);
  if (turn > last) throw new InputError(`--turn is ${turn}, but ${from} has ${counted(replay.turns.length, 'turn')}.`);
  const round = replay.turns[turn - 1]?.round ?? (replay.turns.at(-1)?.round ?? 0) + 1;
  for (const [at, book] of sides.entries()) {
    const { mismatch, match } = withinSeconds(timeout, `in the turns of ${from}`, () =>
      new Playback(scenarioOf(book, replay.players), replay, { choicesOnly: at > 0 }).seek(round),
    );
    if (mismatch || match.ending) {
      const fix =
        at > 0 ? 'Start from an earlier turn.' : 'Give the --rules, --with and --set that it was played with.';
      throw new InputError(
        `${from} no longer fits ${at > 0 ? 'the changed rules' : 'these rules'} at turn ${mismatch?.turn ?? match.turns}. ${fix}`,
      );
    }
  }
  const actions = replay.turns.flatMap((each) => (each.round < round ? [each.action] : []));
  const newSeeds = (replay.new_seeds ?? []).filter((each) => each.round < round);
  return { opening: { seed: replay.seed, newSeeds, actions }, players: replay.players };
}
