import type { ActionHelp, Game, GameEvent, Scenario } from './game.js';
import type { Match } from './match.js';
import { isFields } from './plain-data.js';

export function seatName(game: Game, seat: number): string {
  return playerName(seat, game.seatNames);
}

export function seatNames({ game, players }: Scenario): string[] {
  return Array.from({ length: players }, (_none, seat) => seatName(game, seat));
}

/** Any JSON value as short text: a string as itself, an object as its fields. */
export function valueText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isFields(value)) return JSON.stringify(value) ?? String(value);
  return Object.entries(value)
    .map(([key, item]) => `${key} ${isFields(item) ? `(${valueText(item)})` : valueText(item)}`)
    .join(', ');
}

/** `view` is what the seat saw as it chose. */
export function actionText({ game, rules, players }: Scenario, action: unknown, view: unknown, seat: number): string {
  return game.actionText?.(action, view, { players, rules, seat }) ?? valueText(action);
}

/** As `actionText`, for a seat that is about to choose in a match. */
export function actionTextIn(match: Match, action: unknown, seat: number): string {
  return worded(() => actionText(match.scenario, action, match.view(seat), seat), action);
}

/** Help that throws is left out. */
export function actionHelp(
  { game, rules, players }: Scenario,
  action: unknown,
  view: unknown,
  seat: number,
): ActionHelp | undefined {
  try {
    const help = game.actionHelp?.(action, view, { players, rules, seat });
    return typeof help === 'string' ? { text: help } : help;
  } catch {
    return undefined;
  }
}

export function goalText({ goalText: text, objective }: Game): string | undefined {
  return typeof text === 'string' ? text : objective === 'score' ? 'Get the highest score.' : undefined;
}

/** The game's own count of turns, for showing to people. A count that throws is left out. */
export function gameTurnsIn(match: Match): number | undefined {
  try {
    return match.gameTurns();
  } catch {
    return undefined;
  }
}

/** The events that the game has words for. */
export function eventTexts(scenario: Scenario, events: readonly GameEvent[], names: readonly string[]): string[] {
  return events.flatMap((event) => worded(() => eventText(scenario, event, names), event) || []);
}

/** A game's wording may throw, and the value is then told as plain data. */
export function worded<Text>(word: () => Text, value: unknown): Text | string {
  try {
    return word();
  } catch {
    return valueText(value);
  }
}

export function eventText(scenario: Scenario, event: GameEvent, names: readonly string[]): string | undefined {
  const { game, rules, players } = scenario;
  if (game.eventText) return game.eventText(event, { players, rules, seat: -1, names });
  const { type, visibleTo: _audience, ...fields } = event;
  return Object.keys(fields).length > 0 ? `${type}: ${valueText(fields)}` : type;
}

/** The group in which an action is counted. */
export function actionKind(game: Game, action: unknown): string {
  if (game.actionKind) return game.actionKind(action);
  const label = isFields(action) ? (action.type ?? action.kind) : undefined;
  return typeof label === 'string' ? label : valueText(action);
}

export function maySee(event: GameEvent, seat: number): boolean {
  return event.visibleTo === undefined || event.visibleTo.includes(seat);
}

/** A person counts players from 1. */
export function playerName(seat: number, names: readonly string[] = []): string {
  return names[seat] ?? `Player ${seat + 1}`;
}
