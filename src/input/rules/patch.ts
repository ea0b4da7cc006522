import { InputError, messageOf } from '../../engine/errors.js';
import { suggestName } from '../../engine/names.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { readValue } from '../files/cell.js';
import { alternativesOf, type Shape } from '../files/shape.js';
import { looseName, quote } from '../files/spelling.js';
import { fieldOf, fieldsOf, itemOf, type RulePath, typeOf, typesOf } from './rule-shape.js';

/** Names where a part of a change was written, such as `rules.yaml, line 4`. */
export type PlaceOf = (path: RulePath) => string;

const FILE_WITHOUT_AT = /^[^@[{].*\.(csv|tsv|xlsx|json|ya?ml)(#.*)?$/i;
const TYPE_WORDS: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  null: 'null',
};

/** Objects merge deeply; anything else, a list included, replaces. Neither argument is changed. */
export function merge(base: unknown, patch: unknown): unknown {
  if (patch === undefined) return base;
  if (!isFields(base) || !isFields(patch)) return patch;
  return { ...base, ...Object.fromEntries(Object.entries(patch).map(([key, item]) => [key, merge(base[key], item)])) };
}

/** The paths that a patch sets. */
export function leavesOf(patch: unknown, path: string[] = []): string[][] {
  return isFields(patch) ? Object.entries(patch).flatMap(([key, item]) => leavesOf(item, [...path, key])) : [path];
}

export function startsWith(path: RulePath, start: RulePath): boolean {
  return start.length <= path.length && start.every((key, at) => String(key) === String(path[at]));
}

/** The rule that `key` names, whatever its letter case or spacing. */
export function ruleKey(shape: Shape, key: string, path: RulePath, place: () => string): string {
  const fields = fieldsOf(shape);
  if (key !== '__proto__' && (!fields || Object.hasOwn(fields, key))) return key;
  const known = Object.keys(fields ?? {});
  const alike = known.filter((name) => looseName(name) === looseName(key));
  if (alike.length === 1) return alike[0];
  throw new InputError(
    `${place()}: there is no rule ${JSON.stringify([...path, key].join('.'))}. ${suggestName(key, known)}`,
  );
}

/** Checks a change against the shape of the rules, and reads each text that stands for something else, such as `5k`. */
export function conform(value: unknown, shape: Shape, path: RulePath, placeOf: PlaceOf): unknown {
  const types = typesOf(shape);
  if (typeof value === 'string' && (types?.includes('string') === false || alternativesOf(shape).some(isChoice))) {
    return conformText(value, shape, path, placeOf);
  }
  if (types && value !== undefined && !types.includes(typeOf(value))) {
    const expected = [...new Set(types)].map((type) => TYPE_WORDS[type]).join(' or ');
    const found = JSON.stringify(value)?.slice(0, 60) ?? typeof value;
    throw new InputError(`${placeOf(path)}: the rule "${path.join('.')}" must be ${expected}, but is ${found}.`);
  }
  if (Array.isArray(value)) return value.map((item, at) => conform(item, itemOf(shape, at), [...path, at], placeOf));
  return isFields(value) ? conformFields(value, shape, path, placeOf) : value;
}

function isChoice(shape: Shape): boolean {
  return shape.enum !== undefined || shape.const !== undefined;
}

/** Reads typed text as the shape asks. */
export function conformText(text: string, shape: Shape, path: RulePath, placeOf: PlaceOf): unknown {
  if (FILE_WITHOUT_AT.test(text) && typesOf(itemOf(shape))?.includes('object') && !typesOf(shape)?.includes('string')) {
    throw new InputError(
      `${placeOf(path)}: to read the rule "${path.join('.')}" from a file, write ${quote(`@${text}`)}.`,
    );
  }
  let value: unknown;
  try {
    value = readValue(text, shape);
  } catch (error) {
    throw new InputError(`${placeOf(path)}: in the rule "${path.join('.')}", ${messageOf(error)}`);
  }
  return typeof value === 'string' ? value : conform(value, shape, path, placeOf);
}

export function givenTwice(key: string, place: string): InputError {
  return new InputError(`${place}: the rule "${key}" is given twice. Remove one.`);
}

function conformFields(fields: Fields, shape: Shape, path: RulePath, placeOf: PlaceOf): Fields {
  const conformed: Fields = {};
  for (const [written, item] of Object.entries(fields)) {
    // Finding a line is slow, so it is done only for an error.
    const place = (): string => placeOf([...path, written]);
    const key = ruleKey(shape, written, path, place);
    if (Object.hasOwn(conformed, key)) throw givenTwice(key, place());
    conformed[key] = conform(item, fieldOf(shape, key), [...path, written], placeOf);
  }
  return conformed;
}
