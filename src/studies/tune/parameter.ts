import { isDeepStrictEqual } from 'node:util';
import { roundStep } from '../../analysis/figures.js';
import { InputError } from '../../engine/errors.js';
import { itemsOf, listOf, type OneOrMore } from '../../engine/lists.js';
import { unknownName } from '../../engine/names.js';
import { parseJson } from '../../input/files/json.js';
import { readingsOf } from '../../input/files/number.js';
import { allowedBy, alternativesOf, type Shape } from '../../input/files/shape.js';
import { conform, conformText, startsWith } from '../../input/rules/patch.js';
import { modifierIds } from '../../input/rules/rule-options.js';
import { type RulePath, typesOf } from '../../input/rules/rule-shape.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { findRule, type RulePart } from '../../input/rules/setting.js';

/** One thing that `--vary` lets move. */
export interface Parameter {
  /** A rule's dotted key, or `with:ID`. */
  key: string;
  /** Set if it turns a modifier on and off. */
  modifier?: string;
  path?: RulePath;
  today: unknown;
  /** All that it can be. Numbers are in order. */
  values: readonly unknown[];
}

const MODIFIER_PREFIX = 'with:';
const FORMS = 'target=30..200, prize=0..50000/5000, sides=4,6,8 or with:MODIFIER';
/** A range without a step gets the finest round one that gives no more values than this. */
const USUAL_VALUES = 500;
const MOST_VALUES = 100_000;

export function readParameters(book: Rulebook, vary: OneOrMore<string> | undefined): Parameter[] {
  const parameters = listOf(vary).flatMap((text) =>
    text.startsWith(MODIFIER_PREFIX) ? modifierParameters(book, text) : ruleParameter(book, text),
  );
  if (parameters.length === 0) throw new InputError(`Say what may change, with --vary: ${FORMS}.`);
  parameters.forEach(({ key, path }, at) => {
    const overlaps = (other: Parameter): boolean =>
      path && other.path ? startsWith(path, other.path) || startsWith(other.path, path) : key === other.key;
    const earlier = parameters.slice(0, at).find(overlaps);
    if (earlier) throw new InputError(`--vary ${key}: "${earlier.key}" is already varied. Give each rule once.`);
  });
  return parameters;
}

function modifierParameters(book: Rulebook, text: string): Parameter[] {
  const known = [...book.modifiers.keys()];
  if (known.length === 0) throw new InputError(`--vary ${text}: ${book.game.name} has no modifiers. Vary a rule.`);
  const named = text.slice(MODIFIER_PREFIX.length);
  return (named === '*' ? known : modifierIds(named, book)).map((id) => {
    if (!known.includes(id)) throw unknownName('modifier', id, known);
    return { key: MODIFIER_PREFIX + id, modifier: id, today: book.stack.includes(id), values: [false, true] };
  });
}

function ruleParameter(book: Rulebook, text: string): Parameter {
  const [key, written] = text.split(/=(.*)/s).map((part) => part.trim());
  if (!key || !written) throw new InputError(`--vary: cannot read "${text}". Write it as ${FORMS}.`);
  const place = `--vary ${key}`;
  const rule = findRule(book, key, place);
  const isRange = /^[^[@]*\.\./.test(written);
  const values = isRange ? rangeOf(written, rule, place) : listedValues(written, rule, place);
  if (values.every((value) => isDeepStrictEqual(value, rule.value)))
    throw new InputError(`${place}: that is its value today. Give a range or more choices, such as ${FORMS}.`);
  if (values.every((value) => typeof value === 'number')) values.sort((a, b) => a - b);
  return { key, path: rule.path, today: rule.value ?? null, values };
}

function listedValues(written: string, { shape, path }: RulePart, place: string): unknown[] {
  if (/\d[, ]0\d\d(?!\d)/.test(written) && !written.startsWith('['))
    throw new InputError(`${place}: a comma separates choices. Write 5,000 as 5000 or 5k.`);
  const read = (text: string): unknown => (text.startsWith('@') ? text : conformText(text, shape, path, () => place));
  const choices = written.startsWith('[')
    ? [parseJson(written, () => place).value].flat().map((choice) => conform(choice, shape, path, () => place))
    : choiceTexts(written, shape, place).map(read);
  return choices.filter((choice, at) => choices.findIndex((other) => isDeepStrictEqual(other, choice)) === at);
}

/** PowerShell turns `4,6,8` into `4 6 8`. */
function choiceTexts(written: string, shape: Shape, place: string): string[] {
  const { anything, types, literals } = allowedBy(shape);
  const isSpaced =
    !written.includes(',') && /\s/.test(written) && !/^@[^@]*$/.test(written) && !literals.includes(written);
  if (isSpaced && (anything || types.has('string')) && !written.startsWith('@'))
    throw new InputError(
      `${place}: "${written}" may be one choice or several. Put quotes around a list with commas, or write one choice as ["${written}"].`,
    );
  return itemsOf(written, (text) => isSpaced && !/\s/.test(text));
}

function rangeOf(written: string, { shape, value: today }: RulePart, place: string): number[] {
  if (typesOf(shape)?.includes('number') === false)
    throw new InputError(`${place}: only a number takes a range. List its choices, with commas between.`);
  const [, ...parts] = /^(.+?)\.\.([^./][^/]*|\.\d[^/]*)(?:\/(.+))?$/.exec(written) ?? [];
  const [least, most, given] = parts.map((part) =>
    part === undefined ? part : (readingsOf(part).point ?? Number.NaN),
  );
  if (least === undefined || most === undefined || Number.isNaN(least + most + (given ?? 0)))
    throw new InputError(`${place}: cannot read "${written}". Write a range as LEAST..MOST or LEAST..MOST/STEP.`);
  if (least >= most) throw new InputError(`${place}: ${least} is not below ${most}. Put the lesser number first.`);
  if (given !== undefined && !(given > 0 && given <= most - least && (most - least) / given <= MOST_VALUES))
    throw new InputError(`${place}: the step must lie from ${(most - least) / MOST_VALUES} to ${most - least}.`);

  const mustBeWhole = alternativesOf(shape).some(({ type }) => type === 'integer');
  if (mustBeWhole && ![least, most, given ?? 1].every(Number.isInteger))
    throw new InputError(`${place}: this rule is a whole number, so its range and step must be whole too.`);
  const looksWhole =
    [least, most, typeof today === 'number' ? today : 0].every(Number.isInteger) &&
    !parts.some((part) => /\.\d+$|%/.test(part ?? ''));
  const step = given ?? Math.max(roundStep((most - least) / USUAL_VALUES), mustBeWhole || looksWhole ? 1 : 0);
  const first = given === undefined ? Math.ceil(least / step) * step : least;
  // Rounding keeps 0.1 + 0.2 at 0.3, and -0.3 + 0.3 at 0.
  const tidy = (value: number): number => (Math.abs(value) < step * 1e-9 ? 0 : Number(value.toPrecision(14)));
  const steps = Array.from({ length: Math.floor((most - first) / step + 1e-9) + 1 }, (_none, at) =>
    tidy(first + at * step),
  );
  const others = [...(given === undefined ? [least, most] : []), ...(typeof today === 'number' ? [today] : [])];
  return [...new Set([...steps, ...others])].filter((value) => value >= least && value <= most);
}
