import { readFileSync } from 'node:fs';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { writeOutput } from '../files/output-file.js';
import type { Shape } from '../files/shape.js';
import { typesOf } from './rule-shape.js';
import type { Rulebook } from './rulebook.js';

/** Marks a file as one that may be written again. */
const MARK = 'Written by playproof check --schema. Edits will be lost.';
const TABLE_FILE = { type: 'string', pattern: '^@', description: 'A table in another file, as @FILE.' };
const ROWS = { type: 'object', description: 'Changes to some rows, each named by its id or its index.' };

/** The JSON Schema of a rules file, as text. */
export function rulesSchemaText({ game, shape, rules }: Rulebook): string {
  const { properties = {}, ...patch } = patchShape(shape, rules);
  const schema = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    $comment: MARK,
    title: `Rules of ${game.name}`,
    ...patch,
    properties: { $schema: { type: 'string' }, $comment: { type: 'string' }, ...properties },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}

/** A rules file is a patch: outside of lists, it may leave out any field, and may add none. */
function patchShape(shape: Shape, value: unknown): Shape {
  if (typesOf(shape)?.includes('array')) return { description: shape.description, anyOf: [shape, TABLE_FILE, ROWS] };
  if (!shape.properties) return typeof value === 'object' ? shape : { ...shape, default: value };
  const { required: _required, default: _default, ...rest } = shape;
  const values: Fields = isFields(value) ? value : {};
  const fields = Object.entries(shape.properties).map(([key, field]) => [key, patchShape(field, values[key])]);
  return { additionalProperties: false, ...rest, properties: Object.fromEntries(fields) };
}

/** Replaces an earlier schema, and no other file. */
export function saveRulesSchema(path: string, book: Rulebook): Promise<void> {
  const whyKeep = (): string | false => !readFileSync(path, 'utf8').includes(MARK) && 'check did not write';
  return writeOutput({ option: '--schema', path, whyKeep }, rulesSchemaText(book));
}
