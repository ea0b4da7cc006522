import { counted } from '../analysis/figures.js';
import { shortList } from '../engine/names.js';
import { type Fields, isFields } from '../engine/plain-data.js';
import type { SkippedRow } from '../input/files/layout.js';
import type { ListedTable, RulesListing } from '../input/rules/rules-listing.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_LISTED = 20;
const REASONS: Readonly<Record<SkippedRow['reason'], string>> = {
  title: 'above the header',
  comment: 'as comments',
  repeated_header: 'that repeat the header',
  no_data: 'with no data',
};

type Rule = [key: string, value: unknown];

/** Values are written as JSON, so that the string "009" can be told from the number 9. */
export function rulesText({ game, key, value, tables }: RulesListing): string {
  const rules = flatten(key ?? '', value);
  const sourceOf = (name: string): ListedTable | undefined => tables.find((each) => each.key === name);
  const isTable = (rule: Rule): rule is [string, Fields[]] =>
    Array.isArray(rule[1]) && rule[1].every(isFields) && (rule[1].length > 0 || sourceOf(rule[0]) !== undefined);
  const singles = rules.filter((rule) => !isTable(rule)).map(([name, item]) => [name, JSON.stringify(item)]);
  return page([
    [rules.length === 0 ? heading(`${game} has no rules.`) : heading(`The rules of ${game}. Strings are in quotes.`)],
    singles.length > 0 ? table([['rule', 'value'], ...singles], 'll') : [],
    ...rules.filter(isTable).map(([name, rows]) => tableLines(name, rows, sourceOf(name))),
  ]);
}

function flatten(key: string, value: unknown): Rule[] {
  if (!isFields(value) || (key !== '' && Object.keys(value).length === 0)) return [[key, value]];
  return Object.entries(value).flatMap(([name, item]) => flatten(key === '' ? name : `${key}.${name}`, item));
}

function tableLines(key: string, rows: readonly Fields[], source: ListedTable | undefined): string[] {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const align = columns.map((column) => (rows.every((row) => typeof (row[column] ?? 0) === 'number') ? 'r' : 'l'));
  const cells = rows.map((row) => columns.map((column) => JSON.stringify(row[column]) ?? ''));
  const from = source ? `, from ${source.file}${source.sheet === null ? '' : `, sheet "${source.sheet}"`}` : '';
  const repeated = source?.repeat ? `, repeated by "${source.repeat}"` : '';
  return [
    heading(`${key}: ${counted(rows.length, 'row')}${from}${repeated}`),
    ...(source ? skippedLines(source) : []),
    ...(rows.length > 0 ? table([columns, ...cells], align.join('')) : []),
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
