import stringWidth from 'string-width';
import { counted } from '../analysis/figures.js';
import { shortList } from '../engine/names.js';
import { type Fields, isFields } from '../engine/plain-data.js';
import type { SkippedRow } from '../input/files/layout.js';
import { alternativesOf, type Shape } from '../input/files/shape.js';
import { fieldOf, itemOf } from '../input/rules/rule-shape.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import type { ListedTable, RulesListing } from '../input/rules/rules-listing.js';
import { findRule } from '../input/rules/setting.js';
import { printable } from './printable.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_LISTED = 20;
const REASONS: Readonly<Record<SkippedRow['reason'], string>> = {
  title: 'above the header',
  comment: 'as comments',
  repeated_header: 'that repeat the header',
  no_data: 'with no data',
};

/** A longer rule has its description on the next line. */
const WIDEST_LEAD = 46;

interface Rule<Value = unknown> {
  key: string;
  value: Value;
  shape: Shape;
}

/** Values are written as JSON, so that the string "009" can be told from the number 9. */
export function rulesText({ game, key, value, tables }: RulesListing, book: Rulebook): string {
  const { shape } = key === null ? book : findRule(book, key, key);
  const rules = flatten({ key: key ?? '', value, shape });
  const sourceOf = (name: string): ListedTable | undefined => tables.find((each) => each.key === name);
  const isTable = (rule: Rule): rule is Rule<Fields[]> =>
    Array.isArray(rule.value) &&
    rule.value.every(isFields) &&
    (rule.value.length > 0 || sourceOf(rule.key) !== undefined);
  return page([
    [rules.length === 0 ? heading(`${game} has no rules.`) : heading(`The rules of ${game}. Strings are in quotes.`)],
    valueLines(rules.filter((rule) => !isTable(rule))),
    ...rules.filter(isTable).map((rule) => tableLines(rule, sourceOf(rule.key))),
    key === null ? modifierLines(book) : [],
  ]);
}

/** A rule with no description of its own gets that of the object around it. */
function flatten(rule: Rule): Rule[] {
  const { key, value, shape } = rule;
  if (!isFields(value) || (key !== '' && Object.keys(value).length === 0)) return [rule];
  return Object.entries(value).flatMap(([name, item]) => {
    const field = fieldOf(shape, name);
    const description = descriptionOf(field) ?? (key === '' ? undefined : descriptionOf(shape));
    return flatten({ key: key === '' ? name : `${key}.${name}`, value: item, shape: { ...field, description } });
  });
}

function descriptionOf(shape: Shape): string | undefined {
  return shape.description ?? alternativesOf(shape).find(({ description }) => description)?.description;
}

/** Each line, with its description beside it. */
function described(lines: readonly string[], descriptions: readonly (string | undefined)[]): string[] {
  const widths = lines.map((line) => stringWidth(line));
  const most = widths.reduce((widest, width) => (width <= WIDEST_LEAD ? Math.max(widest, width) : widest), 0);
  return lines.flatMap((line, at) => {
    const description = descriptions[at];
    if (!description) return line;
    return widths[at] > most
      ? [line, ...wrapped(' '.repeat(most + 2), description)]
      : wrapped(line + ' '.repeat(most + 2 - widths[at]), description);
  });
}

function valueLines(rules: readonly Rule[]): string[] {
  if (rules.length === 0) return [];
  const lines = table([['rule', 'value'], ...rules.map(({ key, value }) => [key, JSON.stringify(value)])], 'll');
  return described(lines, [undefined, ...rules.map(({ shape }) => descriptionOf(shape))]);
}

function modifierLines({ modifiers, stack }: Rulebook): string[] {
  if (modifiers.size === 0) return [];
  const lines = [...modifiers.keys()].map((id) => printable(stack.includes(id) ? `${id} (in force)` : id));
  const texts = Array.from(modifiers.values(), ({ text }) => (typeof text === 'string' ? text : undefined));
  return [heading('Modifiers, for --with'), ...described(lines, texts)];
}

function tableLines({ key, value: rows, shape }: Rule<Fields[]>, source: ListedTable | undefined): string[] {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const align = columns.map((column) => (rows.every((row) => typeof (row[column] ?? 0) === 'number') ? 'r' : 'l'));
  const cells = rows.map((row) => columns.map((column) => JSON.stringify(row[column]) ?? ''));
  const meanings = columns.flatMap((column) => {
    const description = descriptionOf(fieldOf(itemOf(shape), column));
    return description ? { line: `  ${printable(column)}:`, description } : [];
  });
  const description = descriptionOf(shape);
  const from = source ? `, from ${source.file}${source.sheet === null ? '' : `, sheet "${source.sheet}"`}` : '';
  const repeated = source?.repeat ? `, repeated by "${source.repeat}"` : '';
  return [
    heading(`${key}: ${counted(rows.length, 'row')}${from}${repeated}`),
    ...(description ? wrapped('', description) : []),
    ...(source ? skippedLines(source) : []),
    ...(rows.length > 0 ? table([columns, ...cells], align.join('')) : []),
    ...described(
      meanings.map(({ line }) => line),
      meanings.map((each) => each.description),
    ),
  ];
}

function skippedLines({ skipped_rows: rows, skipped_columns: columns }: ListedTable): string[] {
  const lists = Object.entries(REASONS).map(([reason, words]): [string, readonly string[]] => [
    `Rows skipped ${words}`,
    rows.filter((each) => each.reason === reason).map(({ row }) => String(row)),
  ]);
  lists.push(["Columns skipped, since the game's rules do not name them", columns]);
  return lists.flatMap(([lead, items]) =>
    items.length > 0 ? wrapped('', `${lead}: ${shortList(items, MOST_LISTED)}`) : [],
  );
}
