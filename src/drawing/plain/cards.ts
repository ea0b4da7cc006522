// What a card says, from its row in the game's tables and from its own fields.
import type { Scenario } from '../../engine/game.js';
import { perRules } from '../../engine/per-rules.js';
import { canonicalJson, type Fields, isFields } from '../../engine/plain-data.js';
import { rowsById, type TableRow } from '../../engine/table-rows.js';
import type { Shape } from '../../input/files/shape.js';
import { isSeatNumber, wordsOf } from './field-names.js';
import { isSimple, wordFor } from './values.js';

export interface Card {
  name: string;
  /** The values, as JSON, by which an action may name it. */
  keys: string[];
  cost?: string;
  /** Its `type` or `kind`. */
  kind?: string;
  /** The symbol of a playing card's suit. */
  suit?: string;
  traits: Trait[];
  /** Whether it has fields of its own, which the other cards of its name may not share. */
  isUnique: boolean;
}

interface Trait {
  label: string;
  text: string;
  /** The column's description in the game's rules. */
  meaning?: string;
}

const SUITS: Record<string, string> = { club: '♣', diamond: '♦', heart: '♥', spade: '♠' };
/** The fields in which an object may name its row, likeliest first. */
const ROW_FIELDS = ['card', 'card_id', 'cardId', 'id', 'name', 'kind', 'type'];
const ID_FIELDS = ['id', 'uid', 'instance'];
const NAME_FIELDS = ['name', 'title'];
/** These read well without their label. */
const PROSE_FIELD = /^(suit|colou?r|text|description|effect|ability)$/;
/** How many copies the game has is not what a card does. */
const COPIES_FIELD = /^(copies|count|quantity|qty)$/;
const COPIES_MEANING = /^(\w+ )?copies (in|for) /i;
const LONGEST_VALUE = 160;

const shapeOfRules = perRules((declared: Fields): Shape => {
  const zod = declared as { toJSONSchema?(options: object): Shape };
  return zod.toJSONSchema?.({ io: 'input', unrepresentable: 'any' }) ?? {};
});

/** Reads the values of one game's views as cards. */
export class CardReader {
  constructor(
    private readonly scenario: Scenario,
    private readonly names: readonly string[],
  ) {}

  rowOf(value: unknown): TableRow | undefined {
    const rows = rowsById(this.scenario.rules);
    if (!isFields(value)) return value !== null && isSimple(value) ? rows.get(String(value)) : undefined;
    const field = this.rowFieldOf(value);
    return field === undefined ? undefined : rows.get(String(value[field]));
  }

  /** Whether the value is a card wherever it lies. A number never is, since it may be an amount. */
  isCard(value: unknown): boolean {
    if (!isFields(value)) return typeof value === 'string' && this.rowOf(value) !== undefined;
    const isFlat = Object.values(value).flat().every(isSimple);
    const isNamed = typeof value[this.rowFieldOf(value) ?? ''] === 'string';
    return isFlat && (isNamed || ['suit', 'rank', 'cost'].some((field) => field in value));
  }

  cardOf(value: unknown): Card {
    const row = this.rowOf(value);
    const own = isFields(value) ? value : {};
    const fields = { ...row?.fields, ...own };
    const rowField = this.rowFieldOf(own) ?? '';
    const ids = isFields(value) ? [...ID_FIELDS, rowField, ...NAME_FIELDS].map((field) => own[field]) : [];
    const keys = [isFlatData(value) ? value : undefined, ...ids].filter((key) => key !== undefined);
    const suit = SUITS[String(fields.suit).toLowerCase().replace(/s$/, '')];
    const given = fields.name ?? fields.title ?? row?.id ?? (isFields(value) ? undefined : value);
    const nameField = given === undefined ? ['rank', 'card', 'kind', 'type', 'id', 'value'].find((f) => f in own) : '';
    const nameFields = [...ID_FIELDS, ...NAME_FIELDS, rowField, nameField];
    const kindField = ['type', 'kind'].find((field) => fields[field] && !nameFields.includes(field));
    const shownElsewhere = [...nameFields, kindField, 'cost', suit && 'suit'];
    return {
      name: wordFor(given ?? own[nameField ?? ''] ?? 'card').replaceAll('_', ' '),
      keys: keys.map(canonicalJson),
      cost: fields.cost === undefined || fields.cost === null ? undefined : textOf(fields.cost),
      kind: kindField && textOf(fields[kindField]),
      suit,
      traits: Object.keys(fields)
        .filter((field) => !shownElsewhere.includes(field))
        .flatMap((field) => this.traitOf(field, fields[field], row) ?? []),
      isUnique: isFields(value),
    };
  }

  /** A value in words. A seat's number becomes its name. */
  valueText(field: string, value: unknown): string {
    return (typeof value === 'number' && isSeatNumber(field) && this.names[value]) || textOf(value);
  }

  private traitOf(field: string, value: unknown, row: TableRow | undefined): Trait | undefined {
    const { description: meaning, default: usual } = (row && this.columnOf(row, field)) ?? {};
    const isChanged = row !== undefined && Object.hasOwn(row.fields, field) && row.fields[field] !== value;
    // A zero is most often a column that this card does not use.
    const isZero = value === 0 && !isSeatNumber(field) && (usual === undefined || usual === 0);
    const isBlank = isZero || value === false || (value ?? '') === '' || (Array.isArray(value) && value.length === 0);
    if (!isChanged && (isBlank || COPIES_FIELD.test(field) || COPIES_MEANING.test(meaning ?? ''))) return undefined;
    if (!isChanged && value === 1 && usual === 1) return undefined;
    const label = wordsOf(field);
    const text = this.valueText(field, value);
    const isBare = typeof value === 'string' ? PROSE_FIELD.test(field) : field === 'seat';
    return { label, meaning, text: value === true ? label : isBare ? text : `${label} ${text}` };
  }

  private rowFieldOf(fields: Fields): string | undefined {
    const rows = rowsById(this.scenario.rules);
    return ROW_FIELDS.find((field) => field in fields && isSimple(fields[field]) && rows.has(String(fields[field])));
  }

  private columnOf({ table }: TableRow, field: string): Shape | undefined {
    const root = shapeOfRules(this.scenario.game.rules ?? {});
    const rows = table.split('.').reduce<Shape | undefined>((shape, key) => shape?.properties?.[key], root);
    const row = rows?.items ?? rows?.additionalProperties;
    return typeof row === 'object' ? row.properties?.[field] : undefined;
  }
}

/** Anything deeper may hold a loop, which JSON cannot. */
function isFlatData(value: unknown): boolean {
  return (isFields(value) ? Object.values(value).flat() : [value]).every(isSimple);
}

function textOf(value: unknown, depth = 0): string {
  if (isSimple(value)) return wordFor(value).replaceAll('_', ' ');
  if (depth > 2) return '…';
  const text = Object.entries(value as object)
    .map(([key, item]) => `${Array.isArray(value) ? '' : `${wordsOf(key)} `}${textOf(item, depth + 1)}`)
    .join(', ');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || 'none';
}
