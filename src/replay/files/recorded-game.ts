import { InputError } from '../../engine/errors.js';
import type { Rules, Scenario } from '../../engine/game.js';
import { quote } from '../../input/files/spelling.js';
import { playerRange } from '../../input/game-members.js';
import type { GameSource, LoadedGame } from '../../input/load-game.js';
import { shippedGames } from '../../input/package-files.js';
import { withoutRepeatedRows } from '../../input/rules/repeated-rows.js';
import { openRulebook } from '../../input/rules/rule-options.js';
import { schemaOf, shapeOfDefaults, shapeOfSchema } from '../../input/rules/rule-shape.js';
import { Rulebook } from '../../input/rules/rulebook.js';
import { withinSeconds } from '../../input/time-limit.js';
import { Playback, type PlaybackOptions } from '../playback.js';
import type { Replay } from '../replay.js';

/** People pass replays around, so `replay.game` only ever picks a shipped game, and is never taken for a path. */
export async function loadGameOf(
  replay: Replay,
  file: string,
  named: GameSource | undefined,
  load: (source: GameSource) => Promise<LoadedGame>,
): Promise<LoadedGame> {
  const recorded = `${file} is a replay of ${quote(replay.game)}`;
  if (named === undefined && !shippedGames().has(replay.game)) {
    throw new InputError(`${recorded}, which is not a shipped game. Name the game's file with --game GAME.`);
  }
  const loaded = await load(named ?? replay.game);
  const { name } = loaded.game;
  if (name !== replay.game) {
    throw new InputError(`${recorded}, another game than ${quote(name)}. Give --game the game that recorded it.`);
  }
  const { min, max } = playerRange(loaded.game);
  if (replay.players < min || replay.players > max) {
    const seats = `${file} has ${replay.players} seats, but ${name} is for ${min === max ? min : `${min} to ${max}`}`;
    throw new InputError(`${seats}. The replay was edited, or needs the version of the game that recorded it.`);
  }
  return loaded;
}

/** The replay's own rules, checked against the game. A rule that the game has gained since takes its default. */
export async function rulebookOf(
  loaded: LoadedGame,
  replay: Replay,
  file: string,
  timeout?: number,
): Promise<Rulebook> {
  const placeOf = (): string => `${file} does not fit this version of ${replay.game}`;
  const recorded = withoutRepeatedRows(loaded.game, replay.rules);
  const defaults = await defaultsFor(loaded, recorded);
  const filled = defaults.patched(recorded, placeOf);
  const verifies = ({ rules }: Rulebook): boolean =>
    !playToEnd({ game: loaded.game, rules, players: replay.players }, replay, { timeout }).mismatch;
  if (JSON.stringify(filled.rules) === JSON.stringify(replay.rules) || verifies(filled)) return filled;
  // A key that a modifier deleted looks just like one that the game has gained. Only play tells them apart.
  const exact = defaults.replaced(recorded, [{ path: [], placeOf }]);
  const isValid = !schemaOf(loaded.game)?.safeParse(recorded).error;
  return isValid && verifies(exact) ? exact : filled;
}

/** The game's tables are read only if the replay lacks one of them. */
async function defaultsFor(loaded: LoadedGame, recorded: Rules): Promise<Rulebook> {
  const { game } = loaded;
  const tables = Object.keys(game.tables ?? {}).map((name) => [name, recorded[name]]);
  if (!tables.every(([, rows]) => Array.isArray(rows))) return openRulebook(loaded);
  const schema = schemaOf(game);
  if (schema) return new Rulebook(loaded, shapeOfSchema(schema), {});
  const draft = { ...game.rules, ...Object.fromEntries(tables) };
  return new Rulebook(loaded, shapeOfDefaults(draft), draft);
}

/** Plays a replay as far as it goes, and gives each round `timeout` seconds. */
export function playToEnd(
  scenario: Scenario,
  recorded: Replay,
  { timeout, ...options }: PlaybackOptions & { timeout?: number },
): Playback {
  const playback = withinSeconds(timeout, 'in setup', () => new Playback(scenario, recorded, options));
  while (withinSeconds(timeout, `at turn ${playback.match.turns + 1}`, () => playback.step()));
  return playback;
}
