import { isDeepStrictEqual } from 'node:util';
import { randomAgent } from '../../agents/simple.js';
import { hasRivals } from '../../engine/game.js';
import type { AgentMaker } from '../../engine/playout.js';
import { guessTurnCost } from '../../engine/turn-cost.js';
import { MOST_VIEW_VALUES } from '../features/encoder.js';
import { asListOrFields, DEEPEST, isList, type Shapes } from '../features/shape.js';
import { ValueSurvey } from '../features/survey.js';
import type { GameTraits } from '../model.js';
import type { TrainingGames } from './training-games.js';

const MOST_VIEWS = 4000;
const MOST_VALUES = 400_000;
const MOST_TURNS = 40_000;
const MOST_ACTIONS = 10_000_000;
const MOST_GAMES = 1500;
const GAMES_FOR_TEAMS = 16;
/** One view in this many is surveyed, so that the same number cover more games. */
const VIEW_SPACING = 3;
const ACTIONS_A_VIEW = 32;
/** In a game with secrets and no more choices a seat than this, such as a hand of poker, each one gives much away. */
const FEW_CHOICES = 8;

interface SurveyResult {
  traits: GameTraits;
  hasChoices: boolean;
  wasWon: boolean;
  wasAlwaysWon: boolean;
  /** Why it cannot be learned. */
  refusal?: string;
}

/** Plays at random, to see what the game's views and actions hold. */
export function surveyGames(games: TrainingGames): SurveyResult {
  const { scenario } = games;
  const { players, game } = scenario;
  const seatNames = seatNamesOf(games);
  const names = new Set(seatNames.map(([name]) => name));
  const [views, actions] = [new ValueSurvey(players, names), new ValueSurvey(players, names)];
  const counts = {
    views: 0,
    values: 0,
    largest: 0,
    turns: 0,
    choices: 0,
    listed: 0,
    built: 0,
    atOnce: 0,
    games: 0,
    won: 0,
  };
  let hasSecrets = false;
  const surveyor: AgentMaker = (_scenario, random) => (legal, seat, match) => {
    counts.turns++;
    counts.listed += legal.length;
    if (typeof legal[0] === 'object') counts.built += legal.length;
    if (legal.length === 1) return 0;
    if (match.choices.length > 1) counts.atOnce++;
    if (
      counts.values < MOST_VALUES &&
      counts.largest <= MOST_VIEW_VALUES &&
      (counts.choices === 0 || random.int(VIEW_SPACING) === 0)
    ) {
      const view = match.view(seat);
      const size = countValues(view, 0, MOST_VIEW_VALUES);
      hasSecrets ||= game.view !== undefined && !isDeepStrictEqual(view, match.position.state);
      counts.views++;
      counts.values += size;
      counts.largest = Math.max(counts.largest, size);
      if (size <= MOST_VIEW_VALUES) views.add(view);
      const some =
        legal.length > ACTIONS_A_VIEW ? Array.from({ length: ACTIONS_A_VIEW }, () => random.pick(legal)) : legal;
      for (const action of some) actions.add(action);
    }
    counts.choices++;
    return random.int(legal.length);
  };
  const play = games.selfPlay(surveyor);
  const isDone = (): boolean =>
    counts.views >= MOST_VIEWS ||
    counts.values >= MOST_VALUES ||
    counts.turns >= MOST_TURNS ||
    counts.listed >= MOST_ACTIONS ||
    counts.games >= MOST_GAMES;
  let state: unknown;
  for (; !isDone() && counts.largest <= MOST_VIEW_VALUES; counts.games++) {
    const match = play();
    if (match.ending === 'win') counts.won++;
    state = match.position.state ?? state;
  }
  const aTurn = (count: number): number => count / Math.max(1, counts.turns);
  const hasFewChoices = counts.choices <= FEW_CHOICES * players * counts.games;
  return {
    traits: {
      shapes: { view: views.shape(), action: actions.shape(true, true), seatNames },
      players,
      needsMixing: hasRivals(scenario) && (counts.atOnce > counts.choices / 4 || (hasSecrets && hasFewChoices)),
      turnCost: game.turnCost ?? guessTurnCost(state, { listed: aTurn(counts.listed), built: aTurn(counts.built) }),
    },
    hasChoices: counts.choices > 0,
    wasWon: counts.won > 0,
    wasAlwaysWon: !hasRivals(scenario) && counts.won === counts.games,
    refusal: counts.largest > MOST_VIEW_VALUES ? tooLarge(game.view !== undefined) : undefined,
  };
}

function tooLarge(hasView: boolean): string {
  const fix = hasView ? 'Leave out of the view' : 'Add a view that leaves out';
  return `what a seat sees holds more than ${MOST_VIEW_VALUES.toLocaleString('en')} values. ${fix} what a player does not need`;
}

/** Teams count only if they are the same in every game, since teams that are dealt may be secret. */
function seatNamesOf(games: TrainingGames): Shapes['seatNames'] {
  const { players, game } = games.scenario;
  const seats = players > 1 ? [...new Array(players).keys()] : [];
  const numbered = seats.map((seat): [string, number[]] => [String(seat), [seat]]);
  if (!game.teams) return numbered;
  const play = games.selfPlay(randomAgent);
  const [teams, ...others] = Array.from({ length: GAMES_FOR_TEAMS }, () => play().outcome?.teams);
  if (!teams || others.some((each) => String(each) !== String(teams))) return numbered;
  return [
    ...numbered,
    ...[...new Set(teams)].map((team): [string, number[]] => [team, seats.filter((seat) => teams[seat] === team)]),
  ];
}

/** How many values it holds. Counting stops once that is past `most`. */
function countValues(value: unknown, depth: number, most: number): number {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return 1;
  const holder = asListOrFields(value);
  const items = isList(holder) ? holder : Object.values(holder);
  let size = 1;
  for (let at = 0; at < items.length && size <= most; at++) size += countValues(items[at], depth + 1, most - size);
  return size;
}
