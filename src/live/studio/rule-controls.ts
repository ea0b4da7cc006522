import { figure } from '../../analysis/figures.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { allowedBy, allowsNull, type Shape } from '../../input/files/shape.js';
import { fieldOf, fieldsOf, itemOf } from '../../input/rules/rule-shape.js';

/** How a page edits one rule. What it sends back is a text for `key`, as `--set` would take it. */
export type RuleControl = { key: string; label: string; description?: string } & (
  | { kind: 'text'; text: string; hint: string }
  | { kind: 'json' | 'switch'; text: string }
  | { kind: 'one_of' | 'some_of'; text: string; options: string[] }
  | { kind: 'group'; controls: RuleControl[] }
);

/** More rows than this are for a spreadsheet. */
const MOST_ROWS = 500;

export function controlsOf(shape: Shape, rules: Fields, path: readonly string[] = []): RuleControl[] {
  return fieldNames(shape, rules)
    .filter(isKeyPart)
    .map((name) => controlOf(fieldOf(shape, name), rules[name], [...path, name]));
}

function controlOf(shape: Shape, value: unknown, path: readonly string[]): RuleControl {
  const { literals, types, anything } = allowedBy(shape);
  const head = { key: path.join('.'), label: path[path.length - 1], description: shape.description };
  if (Array.isArray(value)) return { ...head, ...listControl(shape, value, path) };
  if (isFields(value)) {
    const names = fieldNames(shape, value);
    if (names.length === 0 || !names.every(isKeyPart)) return { ...head, kind: 'json', text: JSON.stringify(value) };
    return { ...head, kind: 'group', controls: controlsOf(shape, value, path) };
  }
  const text = value === undefined || value === null ? '' : String(value);
  const kinds = [...types.keys()].filter((type) => type !== 'null');
  if (typeof value === 'boolean' && kinds.length === 1 && literals.length === 0)
    return { ...head, kind: 'switch', text };
  if (literals.length > 0 && kinds.length === 0 && !anything) {
    const options = [...literals.filter((each) => each !== null).map(String), ...(allowsNull(shape) ? [''] : [])];
    return { ...head, kind: 'one_of', text, options };
  }
  return { ...head, kind: 'text', text, hint: boundsOf(types.get('number')) };
}

type ControlBody<Control = RuleControl> = Control extends RuleControl ? Omit<Control, 'key' | 'label'> : never;

function listControl(shape: Shape, list: readonly unknown[], path: readonly string[]): ControlBody {
  const text = JSON.stringify(list);
  const { literals, types } = allowedBy(itemOf(shape));
  const isSet = new Set(list).size === list.length && types.size === 0;
  if (isSet && literals.length > 0 && literals.every((each) => typeof each === 'string')) {
    return { kind: 'some_of', text, options: [...literals] };
  }
  if (list.every((item) => typeof item === 'number' || (typeof item === 'string' && /^[a-z][\w-]*$/i.test(item)))) {
    return { kind: 'text', text: list.join(', '), hint: 'a list, with commas' };
  }
  const names = rowNames(list);
  if (!names) return { kind: 'json', text };
  const rows = names.map((name, at) => {
    const row = controlOf(itemOf(shape, at), list[at], [...path, name]);
    // A row is reached by its id, so that is changed only in the whole list.
    return row.kind === 'group' ? { ...row, controls: row.controls.filter(({ label }) => label !== 'id') } : row;
  });
  const whole = { key: path.join('.'), label: 'whole list', description: 'To add, remove or reorder rows.' };
  return { kind: 'group', controls: [...rows, { ...whole, kind: 'json', text }] };
}

/** As a dotted key names each row: by its id, or else by its index. */
function rowNames(list: readonly unknown[]): string[] | undefined {
  if (list.length > MOST_ROWS || !list.every(isFields)) return undefined;
  const ids = list.flatMap(({ id }) => (id === undefined ? [] : [String(id)]));
  if (ids.length === 0) return list.map((_row, at) => String(at));
  return new Set(ids).size === list.length && ids.every(isKeyPart) ? ids : undefined;
}

function fieldNames(shape: Shape, value: Fields): string[] {
  return [...new Set([...Object.keys(fieldsOf(shape) ?? {}), ...Object.keys(value)])];
}

function isKeyPart(name: string): boolean {
  return !name.includes('.');
}

function boundsOf(number: Shape = {}): string {
  const [least, most] = [number.minimum, number.maximum].map((bound) =>
    bound === undefined || Math.abs(bound) >= Number.MAX_SAFE_INTEGER
      ? undefined
      : Number.isInteger(bound)
        ? figure(bound, 0)
        : String(bound),
  );
  if (least && most) return `${least} to ${most}`;
  return least ? `${least} or more` : most ? `up to ${most}` : '';
}
