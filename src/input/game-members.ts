import leven from 'leven';
import { InputError } from '../engine/errors.js';
import type { Game, PlayerRange } from '../engine/game.js';
import { type Fields, isFields } from '../engine/plain-data.js';

const MOST_SEATS = 1000;

interface Member {
  fits(value: unknown): boolean;
  /** What it must be, as it reads after "must be". */
  expected: string;
  required?: boolean;
  /** Added after the first release, when a game may already have had a member of its own with a similar name. */
  isRecent?: boolean;
  /** Whether a value that does not fit is plainly such a member of the game's own. */
  isOwn?(value: unknown): boolean;
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isPositive = (value: unknown): boolean => typeof value === 'number' && value > 0 && Number.isFinite(value);
const isSeatCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MOST_SEATS;
const isRecordOf = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  isFields(value) && Object.values(value).every(fits);
const isListOf = (value: unknown, fits: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.length > 0 && value.every(fits);

function isPlayers(value: unknown): boolean {
  if (!isFields(value)) return isSeatCount(value);
  const { min, max, default: usual = min } = value;
  return isSeatCount(min) && isSeatCount(max) && isSeatCount(usual) && min <= usual && usual <= max;
}

const needed = (signature: string): Member => ({ ...optional(signature), required: true });
const optional = (signature: string): Member => ({ fits: isFunction, expected: `a function ${signature}` });

const MEMBERS: Record<keyof Game, Member> = {
  name: { fits: isText, expected: "a string, such as 'pig'", required: true },
  players: {
    fits: isPlayers,
    expected: `a number of seats from 1 to ${MOST_SEATS}, or { min, max, default } in that range and in order`,
    required: true,
  },
  setup: needed('(ctx) that returns the first state'),
  turn: needed('(state, ctx) that returns the seat to act'),
  actions: needed('(state, ctx) that returns the legal actions'),
  apply: needed('(state, action, ctx) that changes the state'),
  outcome: needed('(state, ctx) that returns undefined while play goes on, then { winners }'),
  version: { fits: (value) => isText(value) || Number.isFinite(value), expected: 'a number or a string' },
  cooperative: { fits: (value) => typeof value === 'boolean', expected: 'true or false' },
  objective: {
    fits: (value) => value === 'win' || value === 'score',
    expected: "'win' or 'score'",
    isRecent: true,
    isOwn: (value) => typeof value === 'string' && value.trim().includes(' '),
  },
  teams: { ...optional("(state, ctx) that returns the name of each seat's team"), isRecent: true },
  gameTurns: { ...optional('(state, ctx) that returns a number'), isRecent: true },
  rules: {
    fits: (value) => isFields(value) || isFunction((value as Fields | null)?.safeParse),
    expected: 'a plain object or a zod object',
  },
  tables: { fits: (value) => isRecordOf(value, isText), expected: "files by rule, such as { cards: './cards.csv' }" },
  modifiers: {
    fits: (value) => isFields(value) || isFunction(value),
    expected: '{ id: { text, rules } }, or a function from the rules to that',
  },
  agents: { fits: (value) => isRecordOf(value, isFunction), expected: '{ name: (view, actions, ctx) => action }' },
  matchups: {
    fits: (value) => isListOf(value, (matchup) => isText(matchup) || isListOf(matchup, isText)),
    expected: "an array such as ['random', 'mcts,random', 'mcts']",
  },
  maxTurns: {
    fits: (value) => isPositive(value) || isFunction(value),
    expected: 'a number above 0, or a function (ctx)',
  },
  turnCost: { fits: isPositive, expected: 'a number of microseconds above 0' },
  sweepGames: { fits: (value) => isPositive(value) && Number.isInteger(value), expected: 'a whole number above 0' },
  fun: { fits: isFields, expected: '{ weights, endings, game, phase }' },
  seatNames: { fits: (value) => isListOf(value, isText), expected: "an array of names, such as ['X', 'O']" },
  atDepth: optional('(rules, depth) that returns rules'),
  resolve: optional('(state, ctx)'),
  phase: optional('(state, ctx) that returns a number'),
  startPhase: optional('(state, ctx)'),
  clock: optional('(state, ctx) that returns seconds'),
  view: optional('(state, ctx) that returns what ctx.seat may see'),
  imagine: optional('(view, ctx) that returns a full state'),
  scores: optional('(state, ctx) that returns a number for each seat'),
  evaluate: optional('(state, ctx) that returns a number'),
  searchDepth: optional('(state, ctx) that returns a number'),
  copy: optional('(state) that returns a copy'),
  metrics: optional('(state, events, ctx) that returns numbers by name'),
  tags: optional('(state, ctx) that returns an array of strings'),
  curves: { ...optional('(state, ctx) that returns numbers by name'), isRecent: true, isOwn: () => true },
  intended: {
    fits: (value) => Array.isArray(value) && value.every(isText),
    expected: "an array of findings' ids, such as ['seat_advantage:0']",
    isRecent: true,
    isOwn: (value) => !Array.isArray(value),
  },
  actionKind: optional('(action) that returns a string'),
  actionText: optional('(action, view, ctx) that returns a string'),
  actionHelp: { ...optional('(action, view, ctx) that returns a string'), isRecent: true, isOwn: () => true },
  goalText: { fits: isText, expected: 'a sentence', isRecent: true, isOwn: () => true },
  draw: optional('(view, ctx) that returns a scene, or an array of frames'),
  eventText: optional('(event, ctx) that returns a string'),
};

export const MEMBER_NAMES = Object.keys(MEMBERS);

/** Checks that `value` has the members of a game, each of the right kind. `place` is how messages name it. */
export function checkMembers(value: unknown, place: string): Game {
  if (typeof value !== 'object' || value === null) {
    const found = value === null || value === undefined ? value : `a ${typeof value}`;
    throw new InputError(`${place}: a game is an object, such as defineGame({ … }) returns, but this is ${found}.`);
  }
  const game = value as Fields;
  const ownKeys = Object.keys(game).filter((key) => !Object.hasOwn(MEMBERS, key));
  for (const [name, { fits, expected, required, isRecent, isOwn }] of Object.entries(MEMBERS)) {
    if (game[name] !== undefined) {
      if (!fits(game[name]) && !isOwn?.(game[name])) throw new InputError(`${place}: "${name}" must be ${expected}.`);
      continue;
    }
    // A game may have members of its own, but one that is a slip of the finger away from ours would be lost in silence.
    const misspelt = ownKeys.find(
      (key) =>
        leven(key.toLowerCase(), name.toLowerCase()) <= (name.length > 6 ? 2 : 1) && (!isRecent || fits(game[key])),
    );
    if (misspelt)
      throw new InputError(
        `${place}: the game has "${misspelt}", which Playproof does not read. Did you mean "${name}"?`,
      );
    if (required) throw new InputError(`${place}: the game has no "${name}". Add it: ${expected}.`);
  }
  if (game.objective === 'score' && !game.scores)
    throw new InputError(
      `${place}: the objective is 'score', but the game has no "scores". Add it: ${MEMBERS.scores.expected}.`,
    );
  if (game.cooperative && game.teams)
    throw new InputError(
      `${place}: the game is cooperative, so all seats are one team. Remove "teams" or "cooperative".`,
    );
  return value as Game;
}

export function playerRange({ players }: Game): Required<PlayerRange> {
  return typeof players === 'number'
    ? { min: players, max: players, default: players }
    : { ...players, default: players.default ?? players.min };
}

export function seatCount(game: Game, asked: number | undefined): number {
  const { min, max, default: usual } = playerRange(game);
  if (asked === undefined) return usual;
  if (Number.isInteger(asked) && asked >= min && asked <= max) return asked;
  throw new InputError(
    `${game.name} is for ${min === max ? min : `${min} to ${max}`} players, but --players is ${asked}.`,
  );
}
