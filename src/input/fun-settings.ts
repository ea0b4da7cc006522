import { GAPS } from '../analysis/fairness.js';
import { DEFAULT_FUN, type FunModel, withFunSettings } from '../analysis/fun-model.js';
import { InputError } from '../engine/errors.js';
import { type Band, COMPONENTS, type FunSettings } from '../engine/fun-settings.js';
import type { Game } from '../engine/game.js';
import { suggestName } from '../engine/names.js';
import { type Fields, isFields } from '../engine/plain-data.js';
import { readValue } from './files/cell.js';
import { readDocument } from './files/document.js';
import type { PlaceOf } from './rules/patch.js';

const BOUNDS = ['hard_min', 'sweet_min', 'sweet_max', 'hard_max'] as const;
const ENDINGS = ['win', 'loss', 'draw', 'next_phase'];

type Path = readonly string[];

async function readFunFile(file: string): Promise<FunSettings> {
  const { value, placeOf } = await readDocument(file);
  return checkFunSettings(value, placeOf);
}

function checkFunSettings(value: unknown, placeOf: PlaceOf): FunSettings {
  const fault = (path: Path, problem: string): InputError =>
    new InputError(`${placeOf(path)}: ${path.length > 0 ? `"${path.join('.')}"` : 'the fun model'} ${problem}`);

  /** Reads each field of an object, whose keys must be among `keys` if those are given. */
  const fields = <T>(
    found: unknown,
    path: Path,
    keys: Path | undefined,
    read: (item: unknown, path: Path) => T,
  ): Record<string, T> => {
    if (!isFields(found)) throw fault(path, `must be an object${keys ? ` with any of ${keys.join(', ')}` : ''}.`);
    const entries = Object.entries(found).filter(
      ([key, item]) => key !== '$schema' && item !== undefined && item !== null,
    );
    return Object.fromEntries(
      entries.map(([written, item]) => {
        const key = keys?.find((each) => each === written.trim().toLowerCase().replace(/[\s-]/g, '_')) ?? written;
        if (keys && !keys.includes(key)) throw fault([...path, written], `is not known. ${suggestName(written, keys)}`);
        return [key, read(item, [...path, key])];
      }),
    );
  };

  const numberFrom =
    (least: number, most: number, expected: string) =>
    (item: unknown, path: Path): number => {
      const number = typeof item === 'string' ? tryNumber(item) : item;
      if (typeof number === 'number' && number >= least && number <= most) return number;
      throw fault(path, `must be ${expected}, but is ${JSON.stringify(item)}.`);
    };

  const band = (item: unknown, path: Path): Band => {
    const bounds = fields(item, path, BOUNDS, numberFrom(-Number.MAX_VALUE, Number.MAX_VALUE, 'a number'));
    const given = BOUNDS.flatMap((bound) => bounds[bound] ?? []);
    if (given.some((bound, at) => bound < given[at - 1]))
      throw fault(path, `must rise in the order ${BOUNDS.join(', ')}.`);
    if (GAPS.has(path[2]) && path[1] !== 'fairness')
      throw fault(path, 'belongs to a set of games, so only fairness can score it.');
    return bounds;
  };

  return fields(value, [], ['weights', 'endings', 'game', 'phase'], (item, path): Fields => {
    if (path[0] === 'weights') return fields(item, path, COMPONENTS, numberFrom(0, 1e6, 'a number, 0 or more'));
    if (path[0] === 'endings') return fields(item, path, ENDINGS, numberFrom(0, 1, 'a number from 0 to 1'));
    return fields(item, path, COMPONENTS, (bands, within) => fields(bands, within, undefined, band));
  });
}

function tryNumber(text: string): unknown {
  try {
    return readValue(text, { type: 'number' });
  } catch {
    return undefined;
  }
}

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
