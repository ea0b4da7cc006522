import { dirname, isAbsolute, join, resolve } from 'node:path';
import { InputError } from '../../engine/errors.js';
import type { Game, Rules, Scenario } from '../../engine/game.js';
import { itemsOf, listOf, type OneOrMore } from '../../engine/lists.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { readDocument } from '../files/document.js';
import { notify } from '../files/notice.js';
import { allowedBy, type Shape } from '../files/shape.js';
import { faultAt } from '../files/source.js';
import { readTable } from '../files/table.js';
import { parseTableFile } from '../files/table-file.js';
import { MissingFileError } from '../files/text.js';
import { seatCount } from '../game-members.js';
import type { LoadedGame } from '../load-game.js';
import { portablePath } from '../portable-path.js';
import { conform, conformText, ruleKey } from './patch.js';
import { repeatColumn } from './repeated-rows.js';
import { applyPatch } from './row-patch.js';
import {
  fieldOf,
  fieldsOf,
  itemOf,
  type RulePath,
  schemaOf,
  shapeOfDefaults,
  shapeOfSchema,
  shapeOfValues,
  typesOf,
} from './rule-shape.js';
import { type Origin, Rulebook } from './rulebook.js';
import { findRule, type RulePart, withRule } from './setting.js';

/** The options that change a game's rules, applied in this order. */
export interface RuleOptions {
  /** Rules files, or patches as objects. */
  rules?: OneOrMore<string | Rules>;
  /** Modifiers, by id. */
  with?: OneOrMore<string>;
  /** `KEY=VALUE`, or values by key. A key may be dotted; the value `@FILE` swaps a table. */
  set?: OneOrMore<string> | Rules;
}

export interface ScenarioOptions extends RuleOptions {
  /** The number of seats. */
  players?: number;
}

type TableRule = Omit<RulePart, 'value'>;

export function modifierIds(written: OneOrMore<string> | undefined, book: Rulebook): string[] {
  return listOf(written).flatMap((ids) => itemsOf(ids, (id) => book.modifiers.has(id)));
}

/** The game's default rules, with its tables read in. */
export async function openRulebook(loaded: LoadedGame): Promise<Rulebook> {
  const { game, folder, reference } = loaded;
  const schema = schemaOf(game);
  let draft = schema ? {} : (game.rules ?? {});
  const declared = schema ? shapeOfSchema(schema) : shapeOfValues([draft]);
  const origins: Origin[] = [];
  for (const [name, file] of Object.entries(game.tables ?? {})) {
    // A zod object drops what it does not name, so the rows would be read and lost.
    if (schema && fieldsOf(declared) && !fieldsOf(declared)?.[name]) {
      throw new InputError(`${game.name}: the table "${name}" is not in its rules. Add ${name}: z.array(…) to them.`);
    }
    const rule = { path: [name], shape: fieldOf(declared, name) };
    const table = await readRows(game, rule, portablePath(resolve(folder, file)), `${reference}, its table "${name}"`);
    draft = { ...draft, [name]: table.rows };
    origins.push(table.origin);
  }
  const book = new Rulebook(loaded, schema ? declared : shapeOfDefaults(draft), draft, origins);
  return book.replaced(book.unrepeated, []);
}

/** `setFlag` is how the user wrote `set`. */
export async function changeRules(start: Rulebook, options: RuleOptions, setFlag = '--set'): Promise<Rulebook> {
  let book = start;
  for (const source of listOf(options.rules)) {
    book =
      typeof source === 'string' ? await applyFile(book, source) : applyPatch(book, source, () => 'The option "rules"');
  }
  book = book.withModifiers(modifierIds(options.with, book));
  for (const [key, value] of settingsOf(options.set)) book = await applySetting(book, key, value, setFlag);
  return book;
}

export function scenarioOf(book: Rulebook, players: number | undefined): Scenario {
  return { game: book.game, rules: book.rules, players: seatCount(book.game, players) };
}

export function settingsOf(set: RuleOptions['set']): [key: string, value: unknown][] {
  if (isFields(set)) return Object.entries(set);
  return listOf(set).map((setting) => {
    const [key, value] = setting.split(/=(.*)/s);
    if (key.trim() !== '' && value !== undefined) return [key.trim(), value];
    throw new InputError(`A rule is set as KEY=VALUE, such as target=50, but this is ${JSON.stringify(setting)}.`);
  });
}

async function applyFile(start: Rulebook, file: string): Promise<Rulebook> {
  const { value, placeOf } = await readDocument(file);
  if (!isFields(value)) throw new InputError(`${file}: a rules file holds rules by name, such as { "target": 50 }.`);
  const { $schema: _forEditors, $comment: _forReaders, ...patch } = value;
  let book = start;

  /** Reads each table that these rules name as `@FILE`, and gives the rest of them. */
  const swapTables = async (fields: Fields, shape: Shape, path: RulePath, written: RulePath): Promise<Fields> => {
    const rest: Fields = {};
    for (const [name, item] of Object.entries(fields)) {
      const place = (): string => placeOf([...written, name]);
      const key = ruleKey(shape, name, written, place);
      const rule = { path: [...path, key], shape: fieldOf(shape, key) };
      if (isTableFile(item, rule.shape)) {
        const named = item.slice(1);
        book = await swapTable(book, rule, isAbsolute(named) ? named : join(dirname(file), named), place());
      } else {
        rest[name] = isFields(item) ? await swapTables(item, rule.shape, rule.path, [...written, name]) : item;
      }
    }
    return rest;
  };

  const rest = await swapTables(patch, book.shape, [], []);
  return applyPatch(book, rest, placeOf);
}

async function applySetting(book: Rulebook, key: string, written: unknown, flag: string): Promise<Rulebook> {
  const placeOf = (): string => `${flag} ${key}`;
  const { path, shape } = findRule(book, key, placeOf());
  if (isTableFile(written, shape)) return swapTable(book, { path, shape }, written.slice(1), placeOf());
  const value =
    typeof written === 'string'
      ? conformText(withSeparators(written, shape, placeOf()), shape, path, placeOf)
      : conform(written, shape, path, placeOf);
  return book.replaced(withRule(book.draft, path, value), [{ path, placeOf }]);
}

/** PowerShell turns `3,4,6` into `3 4 6`. Only an array of free strings could mean that as one item. */
function withSeparators(text: string, shape: Shape, place: string): string {
  const { anything, types } = allowedBy(itemOf(shape));
  const isSpaced = typesOf(shape)?.join() === 'array' && /^[^,;|[{]+$/.test(text) && !/\d 0\d\d/.test(text);
  const hasStrings = (anything || types.has('string')) && /\p{L}{2}/u.test(text);
  if (isSpaced && hasStrings && /\S\s+\S/.test(text))
    notify(
      place,
      `"${text}" is read as one item. For several, put quotes around the setting, and commas between the items.`,
    );
  return isSpaced && !hasStrings ? itemsOf(text, (word) => !/\s/.test(word)).join(';') : text;
}

function isTableFile(value: unknown, shape: Shape): value is string {
  return typeof value === 'string' && value.startsWith('@') && typesOf(shape)?.includes('array') === true;
}

async function swapTable(book: Rulebook, rule: TableRule, file: string, namedAt: string): Promise<Rulebook> {
  const { rows, origin } = await readRows(book.game, rule, file, namedAt);
  return book.replaced(withRule(book.draft, rule.path, rows), [origin]);
}

/** `namedAt` is the place that names the file. */
async function readRows(
  game: Game,
  { path, shape }: TableRule,
  file: string,
  namedAt: string,
): Promise<{ rows: unknown[]; origin: Origin }> {
  const { repeat } = parseTableFile(file);
  if (repeat !== undefined && repeat !== repeatColumn(game, path.join('.')))
    throw new InputError(`${file}: only the game can ask for repeated rows. Move #repeat= to its "tables".`);
  const own = String(path.at(-1));
  const others = Object.keys(game.tables ?? {}).filter((name) => name !== own);
  const table = await readTable(file, itemOf(shape), { own, others }).catch((error: unknown) => {
    throw error instanceof MissingFileError ? faultAt(namedAt, error.message) : error;
  });
  const { rows, source } = table;
  const placeOf = (within: RulePath): string => {
    const [row, column] = within.slice(path.length);
    return row === undefined ? source.file : table.placeOf(Number(row), column?.toString());
  };
  return { rows, origin: { path, placeOf, source } };
}
