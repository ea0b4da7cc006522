import { InputError } from '../../engine/errors.js';
import type { Modifier } from '../../engine/game.js';
import { suggestName } from '../../engine/names.js';
import { isFields } from '../../engine/plain-data.js';
import { isMisspelling } from '../files/spelling.js';
import { leavesOf, startsWith } from './patch.js';

export type Modifiers = ReadonlyMap<string, Modifier>;

export function readModifiers(declared: unknown, gameName: string): Modifiers {
  if (!isFields(declared)) throw new InputError(`${gameName}: "modifiers" must give { id: { text, rules } }.`);
  const ids = Object.keys(declared);
  for (const [id, modifier] of Object.entries(declared)) {
    const fault = faultOf(id, modifier, ids);
    if (fault) throw new InputError(`${gameName}: the modifier "${id}" ${fault}`);
  }
  return new Map(Object.entries(declared as Record<string, Modifier>));
}

function faultOf(id: string, modifier: unknown, ids: readonly string[]): string | undefined {
  if (id === '' || id.includes(',')) return 'needs an id with no comma, since stacks are written with commas.';
  if (!isFields(modifier) || !(isFields(modifier.rules) || typeof modifier.rules === 'function')) {
    return 'must be { text, rules }, where rules is a patch or a function from rules to rules.';
  }
  const misspelt = Object.keys(modifier).find((key) => key !== 'excludes' && isMisspelling(key, 'excludes'));
  if (misspelt) return `has "${misspelt}", which Playproof does not read. Did you mean "excludes"?`;
  const { excludes = [] } = modifier;
  if (!Array.isArray(excludes)) return 'must give "excludes" as an array of ids.';
  const unknown = excludes.find((other) => !ids.includes(other));
  return unknown && `excludes "${unknown}", which is not a modifier. ${suggestName(String(unknown), ids)}`;
}

/** Why two modifiers cannot be stacked, or undefined if they can. */
export function conflictOf(modifiers: Modifiers, a: string, b: string): string | undefined {
  const [first, second] = [modifiers.get(a), modifiers.get(b)];
  if (a === b) return `${a} is given twice`;
  if (first?.excludes?.includes(b) || second?.excludes?.includes(a)) return `${a} and ${b} exclude each other`;
  if (!isFields(first?.rules) || !isFields(second?.rules)) return undefined;
  const others = leavesOf(second.rules);
  const shared = leavesOf(first.rules).find((leaf) =>
    others.some((other) => startsWith(leaf, other) || startsWith(other, leaf)),
  );
  return shared && `${a} and ${b} both set the rule "${shared.join('.')}"`;
}
