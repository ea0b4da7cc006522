import { RESERVED } from '../analysis/row-recorder.js';
import type { Scenario } from '../engine/game.js';
import { isReason } from '../engine/outcome.js';
import { canonicalJson, type Fields, isFields } from '../engine/plain-data.js';
import { shown } from './difference.js';
import type { Call } from './guard.js';
import { findNonJsonValue, type NonPlainValue, PlainDataScan } from './non-plain-value.js';
import type { ProblemKind, Violation } from './violation.js';

interface ResultRule {
  kind: ProblemKind;
  fits(result: unknown, players: number): boolean;
  /** As it reads after "Return". */
  expected: string;
}

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);
const isText = (value: unknown): boolean => typeof value === 'string';
const isAbsent = (value: unknown): boolean => value === undefined || value === null;
const measure = (expected: string, fits: ResultRule['fits']): ResultRule => ({ kind: 'bad_outcome', expected, fits });

const FIGURES_REST_ON = ['outcome', 'maxTurns', 'clock', 'scores', 'evaluate', 'searchDepth'];

/** What members must return, beyond what a match itself insists on. */
const RESULT_RULES: Record<string, ResultRule | undefined> = {
  // A match takes these for "not yet", so a win for seat 0 would be lost in silence.
  outcome: measure(
    'undefined while play goes on, then { winners: [seat] }',
    (result) => Boolean(result) || isAbsent(result) || result === false,
  ),
  phase: measure('a number', Number.isFinite),
  maxTurns: measure('a number above 0', (result) => isNumber(result) && result > 0),
  clock: measure('seconds, or 0 for no limit', (result) => isAbsent(result) || (isNumber(result) && result >= 0)),
  scores: measure(
    'an array with a finite number for each seat',
    (result, players) =>
      (result as number[])?.length === players && Array.from(result as number[]).every(Number.isFinite),
  ),
  evaluate: measure('a number', isNumber),
  searchDepth: measure('a number, 1 or more', (result) => isNumber(result) && result >= 1),
  metrics: measure('numbers by name, such as { rounds: 3 }', (result) => isAbsent(result) || isFields(result)),
  tags: measure('an array of strings', (result) => Array.isArray(result) && result.every(isText)),
  curves: measure(
    'numbers by name, such as { money: 12 }',
    (result) => isFields(result) && Object.values(result).every(Number.isFinite),
  ),
  actionKind: { kind: 'bad_action', expected: 'a string', fits: isText },
  actionText: { kind: 'bad_action', expected: 'a string', fits: isText },
  actionHelp: measure(
    'a string, { name, text }, or undefined',
    (result) => isAbsent(result) || isText(isFields(result) ? result.text : result),
  ),
  eventText: measure(
    'a string, or undefined to show no line for the event',
    (result) => isAbsent(result) || isText(result),
  ),
};

/** What is wrong with the value that a member returned, if anything is. */
export function checkAnswer({ member, result }: Call, { players }: Scenario): Violation | undefined {
  if (result instanceof Promise) {
    result.catch(() => {});
    return {
      kind: 'crash',
      member,
      cause: `${member} returned a promise.`,
      fix: 'Remove async: no member may wait.',
      spoilsFigures: true,
    };
  }
  if (member === 'actions' && Array.isArray(result)) return checkActions(result);
  if (member === 'metrics' && isFields(result)) return checkMetrics(result);
  if (member === 'outcome' && isFields(result)) return checkOutcome(result);
  if (member === 'view') return checkData(member, 'view', new PlainDataScan().findNonPlain(result));
  const answer = RESULT_RULES[member];
  if (!answer || answer.fits(result, players)) return undefined;
  return {
    kind: answer.kind,
    member,
    cause: `${member} returned ${shown(result)}.`,
    fix: `Return ${answer.expected}.`,
    spoilsFigures: FIGURES_REST_ON.includes(member),
  };
}

export function checkData(member: string, root: string, found: NonPlainValue | undefined): Violation | undefined {
  if (!found) return undefined;
  const path = root + found.path;
  if (found.what === 'a getter' && root === 'state') {
    const fix = 'A copy of the state keeps only its value, which then never changes. Make it a function of the state.';
    return {
      kind: 'bad_state',
      member,
      path,
      cause: `After ${member}, ${path} is a getter.`,
      fix,
      spoilsFigures: true,
    };
  }
  const fix =
    found.what === 'NaN'
      ? 'Look for arithmetic on undefined, such as a misspelt field or an index past the end, or for 0 / 0.'
      : 'Keep only plain data there: objects, arrays, typed arrays, Map and Set. Store an id, and look the rest up.';
  return { kind: 'bad_state', member, path, cause: `After ${member}, ${path} is ${found.what}.`, fix };
}

function checkActions(actions: readonly unknown[]): Violation | undefined {
  const violation = { kind: 'bad_action', member: 'actions' } as const;
  const found = findNonJsonValue(actions);
  if (found) {
    const path = `actions${found.path}`;
    const fix = 'Build actions from strings, finite numbers, booleans, null, arrays and plain objects.';
    return { ...violation, path, cause: `${path} is ${found.what}, which a replay cannot hold as JSON.`, fix };
  }
  const listed = new Set<string>();
  const twice = actions.findIndex((action) => listed.size === listed.add(canonicalJson(action)).size);
  if (twice < 0) return undefined;
  return {
    ...violation,
    cause: `actions lists one action twice: ${canonicalJson(actions[twice])}.`,
    fix: 'List each action once, as with [...new Set(hand)]: a double is chosen twice as often, and searched twice.',
  };
}

function checkOutcome({ reason, winner, winners }: Fields): Violation | undefined {
  // A game that is played for score need name no winners, so a match would pass over this.
  if (winner !== undefined && winners === undefined) {
    const cause = 'outcome returned "winner", which is not read.';
    return { kind: 'bad_outcome', member: 'outcome', cause, fix: 'Return { winners: [seat] }.', spoilsFigures: true };
  }
  if (isAbsent(reason) || isReason(reason)) return undefined;
  const fix = "Give a short name, such as 'knockout', or leave the reason out.";
  return { kind: 'bad_outcome', member: 'outcome', cause: `outcome returned ${shown(reason)} as its reason.`, fix };
}

function checkMetrics(metrics: Fields): Violation | undefined {
  const violation = { kind: 'bad_outcome', member: 'metrics' } as const;
  for (const [name, value] of Object.entries(metrics)) {
    if (RESERVED.test(name)) {
      return { ...violation, cause: `metrics returned "${name}", which is built in.`, fix: 'Give it another name.' };
    }
    if (isAbsent(value) || typeof value === 'number' || typeof value === 'boolean') continue;
    const fix = 'Return a number, or undefined for a figure that this game lacks.';
    return { ...violation, cause: `metrics returned ${shown(value)} as "${name}".`, fix };
  }
  return undefined;
}

export function checkEvent(event: unknown, member: string): Violation | undefined {
  const found = findNonJsonValue(event);
  if (isFields(event) && isText(event.type) && !found) return undefined;
  const cause = found
    ? `${member} emitted an event in which event${found.path} is ${found.what}.`
    : `${member} emitted an event with no type: ${shown(event)}.`;
  const fix = "An event is a JSON object with a type, such as { type: 'bust', lost: 12 }.";
  return { kind: 'bad_state', member, path: `event${found?.path ?? '.type'}`, cause, fix };
}
