import { DEFAULT_FUN, type FunModel, withFunSettings } from '../analysis/fun-model.js';
import { InputError } from '../engine/errors.js';
import type { FunSettings } from '../engine/fun-settings.js';
import type { Game } from '../engine/game.js';
import { checkFunSettings, readFunFile } from '../input/fun-file.js';

/** What the option `fun` gives. */
export async function readFunOption(fun: string | FunSettings): Promise<FunSettings> {
  return typeof fun === 'string' ? readFunFile(fun) : checkFunSettings(fun, () => 'The option "fun"');
}

/** The defaults, then the game's own settings, then those asked for. */
export function funModelOf(game: Game, asked: FunSettings): FunModel {
  const own = checkFunSettings(game.fun ?? {}, () => `${game.name}, its "fun"`);
  const model = withFunSettings(withFunSettings(DEFAULT_FUN, own), asked);
  if (Object.values(model.weights).some((weight) => weight > 0)) return model;
  throw new InputError('All the weights of the fun model are 0. Give at least one component a weight.');
}
