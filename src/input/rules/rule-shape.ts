import { InputError } from '../../engine/errors.js';
import type { Game, Rules } from '../../engine/game.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { alternativesOf, type Shape } from '../files/shape.js';
import type { KeyPath } from '../files/source.js';

export type RulePath = KeyPath;

/** As much of a zod object as is used here. A game may bring its own copy of zod. */
interface RuleSchema {
  safeParse(value: unknown): { data?: Rules; error?: { issues: { path: RulePath; message: string }[] } };
  toJSONSchema?(options: { io: 'input'; unrepresentable: 'any' }): Shape;
}

export function schemaOf(game: Game): RuleSchema | undefined {
  return typeof game.rules?.safeParse === 'function' ? (game.rules as unknown as RuleSchema) : undefined;
}

export function shapeOfSchema(schema: RuleSchema): Shape {
  if (schema.toJSONSchema) return schema.toJSONSchema({ io: 'input', unrepresentable: 'any' });
  throw new InputError(
    "The game's rules need zod 4.2 or later. Use the one that comes along: import { z } from 'playproof'.",
  );
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** The shape that all these values share. A default that is null, or an empty list or object, allows anything. */
export function shapeOfValues(values: readonly unknown[], areRows = false): Shape {
  const present = values.filter((value) => value !== null && value !== undefined);
  if (present.length === 0) return {};
  const types = [...new Set(present.map(typeOf))];
  if (areRows || present.length < values.length) types.push('null');
  const shape: Shape = {
    type: types.length === 1 ? types[0] : types,
    ...(types.includes('array') && { items: shapeOfValues(present.filter(Array.isArray).flat()) }),
  };
  const objects = present.filter(isFields);
  const keys = [...new Set(objects.flatMap(Object.keys))];
  if (keys.length === 0) return shape;
  const shapeAt = (key: string): Shape =>
    shapeOfValues(
      objects.map((each) => each[key]),
      objects.length > 1,
    );
  const required = keys.filter((key) => objects.every((each) => each[key] !== null && each[key] !== undefined));
  return { ...shape, properties: Object.fromEntries(keys.map((key) => [key, shapeAt(key)])), required };
}

/** The shape of plain default rules. Unlike an empty object inside them, a game with no rules allows none. */
export function shapeOfDefaults(rules: Rules): Shape {
  return { properties: {}, ...shapeOfValues([rules]) };
}

/** The JSON types that a shape allows, or undefined if it allows any. */
export function typesOf(shape: Shape): string[] | undefined {
  const types = alternativesOf(shape).map((branch) => branch.type ?? branch.enum?.map(typeOf));
  if (types.includes(undefined)) return undefined;
  return types.flatMap((type) => type ?? []).map((type) => (type === 'integer' ? 'number' : type));
}

// A sweep checks hundreds of sets of rules against the same shapes.
const knownFields = new WeakMap<Shape, Record<string, Shape> | undefined>();

/** The shapes of an object's fields by name, or undefined if it may have any. */
export function fieldsOf(shape: Shape): Record<string, Shape> | undefined {
  if (!knownFields.has(shape)) knownFields.set(shape, findFields(shape));
  return knownFields.get(shape);
}

function findFields(shape: Shape): Record<string, Shape> | undefined {
  const objects = alternativesOf(shape).filter((branch) => branch.type === undefined || branch.type.includes('object'));
  if (objects.length === 0 || objects.some((branch) => !branch.properties || branch.additionalProperties))
    return undefined;
  const fields: Record<string, Shape> = {};
  for (const [key, field] of objects.flatMap((branch) => Object.entries(branch.properties ?? {}))) {
    fields[key] = Object.hasOwn(fields, key) ? { anyOf: [fields[key], field] } : field;
  }
  return fields;
}

export function fieldOf(shape: Shape, key: string): Shape {
  const named = fieldsOf(shape)?.[key] ?? shape.properties?.[key];
  return named ?? (typeof shape.additionalProperties === 'object' ? shape.additionalProperties : {});
}

export function itemOf(shape: Shape, index = 0): Shape {
  const list = alternativesOf(shape).find((branch) => branch.items ?? branch.prefixItems);
  return list?.prefixItems?.[index] ?? (list?.items || {});
}

/** The first place in the rules that JSON cannot hold. Rules go to workers and into replays as data. */
export function findNonJson(value: unknown, path: RulePath = []): RulePath | undefined {
  if (!(Array.isArray(value) || isFields(value))) {
    const isScalar = value === null || value === undefined || ['string', 'boolean'].includes(typeof value);
    return isScalar || Number.isFinite(value) ? undefined : path;
  }
  for (const [key, item] of Object.entries(value as Fields)) {
    const found = findNonJson(item, [...path, key]);
    if (found) return found;
  }
  return undefined;
}
